package values

import "time"

// A zonedTime is a time of day before it is converted to the user's zone.
type zonedTime struct {
	Reading
	zone      zone
	hasZone   bool
	isFromNow bool // so it is in the user's zone already
}

// zonedTime reads "6pm", "6pm PST", "London time, 3pm" and "in an hour".
func (p *parser) zonedTime() (t zonedTime, ok bool) {
	start := p.at
	if p.has(zoneName) {
		t.zone, t.hasZone = try(p, (*parser).sureZone)
	}
	if t.hasZone {
		p.skipAll(comma | colon | At)
	}
	t.Reading, ok = try(p, (*parser).clockTime)
	end := p.at
	if end < p.end || !ok {
		p.at = start
		if r, found := p.timeFromNow(); found && (!ok || p.at > end) {
			return zonedTime{Reading: r, isFromNow: true}, true
		}
		p.at = end
	}
	if !ok || t.hasZone || p.at == p.end {
		return t, ok
	}
	next := p.peek(0)
	if z, found := try(p, (*parser).zoneAfter); found {
		t.zone, t.hasZone = z, true
		if next.has(zoneName) && !next.has(Homonym) && t.Count > 0 { // "7 PST" is no count.
			t.needs = context{}
		}
	}
	return t, true
}

// converted returns a time in the user's zone.
func (p *parser) converted(t zonedTime) Reading {
	if !t.hasZone && !t.isFromNow {
		t.zone = p.sentenceZone
	}
	return p.inOwnZone(t.Reading, t.zone)
}

// timeFromNow reads "now", "in 20 minutes" and "an hour ago".
func (p *parser) timeFromNow() (Reading, bool) {
	var away int64
	if !p.skipNow() {
		l, direction, ok := p.fromNow()
		if !ok || !l.isFixed() || l.seconds.num >= Day {
			return Reading{}, false
		}
		away = direction * l.seconds.num
	}
	if p.Now.IsZero() {
		return expected("a time such as 19:30, since the user's clock wasn't given"), true
	}
	r := one(p.clockIn(away))
	if away == 0 {
		r.needs = onlyAlone // "that's all for now"
	}
	return r, true
}

// clockIn returns the minutes that the user's clock shows some seconds from now.
func (p *parser) clockIn(seconds int64) int64 {
	h, m, _ := p.Now.Add(time.Duration(seconds) * time.Second).Clock()
	return int64(h*minutesPerHour + m)
}
