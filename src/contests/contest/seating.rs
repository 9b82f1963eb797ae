//! Dividing people among tables.

use super::{EntrantId, Entrants, Side};

/// How many sides a table takes.
pub const fn sides_at_a_table(in_pairs: bool) -> usize {
    if in_pairs { 2 } else { 4 }
}

/// The fewest tables of at most that many, as even as possible, the larger first.
pub fn table_sizes(sides: usize, most: usize) -> impl Iterator<Item = usize> {
    let tables = sides.div_ceil(most);
    (0..tables).map(move |table| sides / tables + usize::from(table < sides % tables))
}

/// The people of each table, side by side.
pub fn seat_sides(sides: &[Side], in_pairs: bool, entrants: &Entrants) -> Vec<Vec<EntrantId>> {
    let have_just_met = |one: &[EntrantId], other: &[EntrantId]| {
        let has_met = |&a: &EntrantId| other.iter().any(|&b| entrants.have_just_met(a, b));
        one.iter().any(has_met)
    };
    let sides: Vec<_> = sides.iter().map(Vec::as_slice).collect();
    let tables = seat(&sides, sides_at_a_table(in_pairs), have_just_met);
    tables.iter().map(|table| table.concat()).collect()
}

/// Seats people in their order, and then swaps any two for as long as that parts more of those
/// who have just met.
fn seat<P: Copy>(people: &[P], most: usize, have_just_met: impl Fn(P, P) -> bool) -> Vec<Vec<P>> {
    let mut rest = people.iter().copied();
    let mut tables: Vec<Vec<P>> = table_sizes(people.len(), most)
        .map(|size| rest.by_ref().take(size).collect())
        .collect();
    let seats: Vec<_> = (0..tables.len())
        .flat_map(|table| (0..tables[table].len()).map(move |seat| (table, seat)))
        .collect();
    // How many at that table a person has just met, if they take that seat.
    let repeats = |table: &[P], seat: usize, person: P| {
        let others = table.iter().enumerate().filter(|&(other, _)| other != seat);
        others
            .filter(|&(_, &other)| have_just_met(person, other))
            .count()
    };
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for &(here, seat) in &seats {
            for &(there, other_seat) in seats.iter().filter(|&&(there, _)| there > here) {
                let one = tables[here][seat];
                let other = tables[there][other_seat];
                let cost = |first, second| {
                    repeats(&tables[here], seat, first)
                        + repeats(&tables[there], other_seat, second)
                };
                if cost(other, one) < cost(one, other) {
                    tables[here][seat] = other;
                    tables[there][other_seat] = one;
                    has_improved = true;
                }
            }
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::SliceRandom;

    use super::*;

    #[test]
    fn tables_are_as_few_and_as_even_as_they_can_be() {
        let sizes = |people| table_sizes(people, 4).collect::<Vec<_>>();
        assert_eq!(sizes(2), [2]);
        assert_eq!(sizes(5), [3, 2]);
        assert_eq!(sizes(6), [3, 3]);
        assert_eq!(sizes(9), [3, 3, 3]);
        assert_eq!(sizes(13), [4, 3, 3, 3]);
        assert_eq!(sizes(64), [4; 16]);
    }

    #[test]
    fn no_seating_would_repeat_fewer_opponents() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in 2..=24 {
            let mut people: Vec<usize> = (0..count).collect();
            let last = seat(&people, 4, |_, _| false);
            let have_met = |one, other| {
                let mut tables = last.iter();
                tables.any(|table| table.contains(&one) && table.contains(&other))
            };
            // A table's people can all be parted only if there are as many tables as they are.
            let unavoidable: usize = last
                .iter()
                .flat_map(|table| (0..table.len()).map(|seat| seat / last.len()))
                .sum();
            for _ in 0..20 {
                let next = seat(&people, 4, have_met);
                let pairs = next.iter().flat_map(|table| {
                    (0..table.len())
                        .flat_map(move |one| (0..one).map(move |two| (table[one], table[two])))
                });
                let repeats = pairs.filter(|&(one, other)| have_met(one, other)).count();
                assert_eq!(repeats, unavoidable, "{people:?} became {next:?}");
                let mut seated = next.concat();
                seated.sort_unstable();
                assert!(seated.into_iter().eq(0..count));
                people.shuffle(&mut rng);
            }
        }
    }
}
