//! A time that comes every week by the clocks of one place.

use std::time::Duration;

use jiff::civil::{Time, Weekday};
use serde::{Deserialize, Serialize};

use super::{TimeOfDay, Zone};
use crate::time::Moment;

/// After the calendar's end.
const NEVER: Moment = Moment(1 << 62);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Day {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    pub day: Day,
    pub time: TimeOfDay,
    pub zone: Zone,
}

impl Weekly {
    /// The first one after that moment. A time that the clocks repeat comes the first time round,
    /// and one that they skip comes as much later as they went forward.
    pub fn after(&self, moment: Moment) -> Moment {
        self.find_after(moment).unwrap_or(NEVER)
    }

    /// The one a week after that one, even if the zone's rules have been revised in between.
    pub fn following(&self, start: Moment) -> Moment {
        self.after(start + Duration::from_hours(24))
    }

    fn find_after(&self, moment: Moment) -> Option<Moment> {
        let zone = self.zone.rules()?;
        let limit = moment.timestamp()?;
        let weekday = Weekday::from_monday_zero_offset(self.day as i8).ok()?;
        let (hour, minute) = (
            self.time.hour().cast_signed(),
            self.time.minute().cast_signed(),
        );
        let time = Time::new(hour, minute, 0, 0).ok()?;
        // From the one before today, since a skipped hour can push that past midnight.
        let mut date = zone
            .to_datetime(limit)
            .date()
            .nth_weekday(-1, weekday)
            .ok()?;
        loop {
            let start = zone.to_timestamp(date.to_datetime(time)).ok()?;
            if start > limit {
                return start.as_millisecond().try_into().ok().map(Moment);
            }
            date = date.nth_weekday(1, weekday).ok()?;
        }
    }
}
