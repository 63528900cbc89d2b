service_name: hotel
go_name: HOTEL
slots:
  - {name: area, possible_values: [centre, north], value_go_names: {centre: Middle}}
  - {name: price, possible_values: [cheap, dear], go_name: Cost}
  - {name: book}
  - {name: find_args}
  - {name: area_north}
  - {name: area_enum}
intents: [{name: Book}, {name: Find}]
