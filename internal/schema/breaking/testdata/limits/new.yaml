service_name: hotel
slots:
  - {name: guests, type: int, min: 2, max: 9}
  - {name: stars, possible_values: [1, 2]}
  - {name: arrival, type: date, min: 2026-01-01}
  - {name: price, currency: EUR, max: 90}
  - {name: tip, currency: USD, min: 1}
