//! What the seat to act can choose: which move a choice names, and when there is nothing to decide.

use foldhash::HashSet;

use super::State;
use crate::game::rules::{Choice, Die, Illegal, Move, Moves, Piece, Rolls};

impl State {
    /// The moves open to the seat to act, over every unspent roll. None while a roll is due.
    pub fn moves(&self) -> Moves {
        if self.must_move {
            self.position.moves(self.turn, self.unspent)
        } else {
            Moves::NONE
        }
    }

    /// The move to make when there is nothing to decide: it is the only one, or every order of
    /// spending the rolls ends alike.
    pub fn forced(&self) -> Option<Move> {
        let moves = self.moves();
        moves.forced().or_else(|| {
            let first = moves.iter().next()?;
            (self.unspent.len() > 1 && self.has_one_end()).then_some(first)
        })
    }

    /// The move that a choice names. It needs its die only if several could make it.
    pub fn resolve(&self, choice: Choice) -> Result<Move, Illegal> {
        if !self.must_move {
            return Err(Illegal::MustRoll);
        }
        let rolls = match choice.die {
            Some(die) if self.unspent.contains(die) => die.into(),
            Some(die) => return Err(Illegal::NotRolled(die)),
            None => self.unspent,
        };
        let piece = choice.piece;
        let rolls = match choice.partner {
            Some(partner) => self.rolls_for_pair(piece, partner, rolls)?,
            None => rolls,
        };
        let attempt = |die| {
            self.position
                .try_move(self.turn, piece, choice.partner, die)
                .map_err(|why| Illegal::CannotMove { piece, die, why })
        };
        let mut legal = rolls.faces().flat_map(attempt);
        match (legal.next(), legal.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(Illegal::WhichDie(piece)),
            (None, _) => attempt(rolls.faces().next().ok_or(Illegal::OddRoll)?),
        }
    }

    /// Those of the rolls that two pieces could share, if they are a pair.
    fn rolls_for_pair(&self, piece: Piece, partner: Piece, rolls: Rolls) -> Result<Rolls, Illegal> {
        let colour = self.position.moved_by(self.turn);
        if !self.position.rules().pairs {
            Err(Illegal::NoPairs)
        } else if !self.position.are_pair(colour, piece, partner) {
            Err(Illegal::NotAPair(piece, partner))
        } else {
            Ok(rolls.iter().filter(|die: &Die| die.is_even()).collect())
        }
    }

    /// Whether all orders of spending lead to one state, whichever piece is which. An order ends
    /// where a roll is due, so one that earns a roll with others unspent differs from one that
    /// spends them first.
    fn has_one_end(&self) -> bool {
        let mut end = None;
        let mut seen = HashSet::default();
        let mut open = vec![*self];
        while let Some(state) = open.pop() {
            if !state.must_move && *end.get_or_insert(state) != state {
                return false;
            }
            let next = state.moves().distinct();
            let next = next.map(|one| state.after(one).renumbered());
            open.extend(next.filter(|&next| seen.insert(next)));
        }
        true
    }
}
