service_name: hotel
slots:
  - {name: guests, type: int, min: 1, max: 10}
  - {name: stars, possible_values: [1, 2, 3]}
  - {name: arrival, type: date}
  - {name: price, currency: GBP, max: 90}
  - {name: tip, type: money, min: 1}
