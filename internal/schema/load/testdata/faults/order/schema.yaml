service_name: hotel
slots:
  - {name: a, type: date, after: b}
  - {name: b, type: date, after: a}
  - {name: c, type: date, after: c}
  - {name: d, type: time, after: a}
  - {name: e, type: int, after: a}
  - {name: f, type: date, after: nothing}
  - {name: g, type: date, range: true, after: a}
  - {name: h, max_items: 2, fields: [{name: i, type: date, after: a}]}
  - {name: j, type: date, after: h}
  - {name: k, type: date, min: today+2, max: today+1}
  - {name: l, type: time, min: today}
  - {name: m, type: date, max: today+3 months}
