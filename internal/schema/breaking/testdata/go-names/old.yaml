service_name: hotel
slots:
  - {name: area, possible_values: [centre, north]}
  - {name: price, possible_values: [cheap, dear]}
intents: [{name: Book}, {name: Find}]
