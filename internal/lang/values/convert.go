package values

import (
	"slices"
	"time"
)

const otherDay = "a time in your own zone, since there that one falls on another day"

// shifts are the minutes that turn a time in a zone into the user's, one for each meaning of the zone's name.
type shifts struct {
	minutes [2]int64
	count   int
}

// shiftsAt returns the shifts for a time of the user's present day, or what was expected instead.
func (p *parser) shiftsAt(z zone, minutes int64) (s shifts, problem string) {
	switch {
	case z.isUnknown || z.name != nil && z.name.Locations == nil:
		return s, "a time with one well-known zone, such as 6pm UTC+2"
	case p.Now.IsZero():
		return s, "a time without a zone, since the user's clock wasn't given"
	case z.isFixed:
		shift, _ := p.shiftFrom(time.UTC, minutes-z.offset)
		return shifts{[2]int64{shift - z.offset}, 1}, ""
	}
	usual := len(z.name.Locations)
	for i := range usual + len(z.name.Local) {
		name := ""
		if i < usual {
			name = z.name.Locations[i]
		} else {
			name = z.name.Local[i-usual]
		}
		location := p.grammar.locations[name]()
		if location == nil {
			return s, "a time without a zone, since the program has no zone database (import time/tzdata)"
		}
		shift, isOwn := p.shiftFrom(location, minutes)
		switch {
		case i == 0 && isOwn:
			return shifts{count: 1}, ""
		case i >= usual && !isOwn, slices.Contains(s.minutes[:s.count], shift):
		case s.count == len(s.minutes):
			return s, "a zone whose name has one meaning, such as UTC+2"
		default:
			s.minutes[s.count] = shift
			s.count++
		}
	}
	return s, ""
}

// shiftFrom returns how far the user's clock is ahead when those of a location show a time.
func (p *parser) shiftFrom(location *time.Location, minutes int64) (shift int64, isOwn bool) {
	year, month, day := p.Now.Date()
	moment := time.Date(year, month, day, 0, int(minutes), 0, 0, location)
	_, theirs := moment.Zone()
	_, ours := moment.In(p.Now.Location()).Zone()
	return int64(ours-theirs) / Minute, ours == theirs
}

func isInDay(minutes int64) bool { return minutes >= 0 && minutes <= minutesPerDay }

// inOwnZone converts the times of a reading. One that falls on another day is
// refused, since the date that goes with it would be wrong.
func (p *parser) inOwnZone(r Reading, z zone) Reading {
	if z == (zone{}) || r.Count == 0 {
		return r
	}
	converted := Reading{needs: r.needs}
	refuse := func(problem string) Reading { return Reading{Expected: problem, needs: r.needs} }
	if r.Ranked && r.Values[0] == 0 { // "Midnight" in another zone may start the day or end it.
		r.Values[0], r.Values[1] = r.Values[1], r.Values[0]
	}
	for i, v := range r.Values[:r.Count] {
		s, problem := p.shiftsAt(z, v)
		if problem != "" {
			return refuse(problem)
		}
		isFallback := r.Ranked && i > 0
		for _, shift := range s.minutes[:s.count] {
			switch {
			case isFallback && (converted.Count > 1 || s.count > 1 || !isInDay(v+shift)):
			case !isInDay(v + shift):
				return refuse(otherDay)
			case converted.Count == len(converted.Values):
				return refuse("a time that is clear in its half of the day and its zone, such as 6pm UTC+2")
			default:
				converted.Values[converted.Count], converted.Ranked = v+shift, isFallback
				converted.Count++
			}
		}
	}
	return converted
}

// rangeInOwnZone is like inOwnZone, for intervals with two ends.
func (p *parser) rangeInOwnZone(r Range, z zone) Range {
	if z == (zone{}) || r.Count == 0 {
		return r
	}
	if r.Ranked {
		r.Count, r.Ranked = 1, false
	}
	said := r
	r.Count = 0
	for _, in := range said.Intervals[:said.Count] {
		from, problem := p.shiftsAt(z, in.From)
		to, _ := p.shiftsAt(z, in.To)
		if problem != "" {
			return r.refused(problem)
		}
		for i := range from.count {
			moved := closed(in.From+from.minutes[i], in.To+to.minutes[max(min(i, to.count-1), 0)])
			if !isInDay(moved.From) || !isInDay(moved.To) {
				return r.refused(otherDay)
			}
			r.add(moved)
		}
	}
	return r
}
