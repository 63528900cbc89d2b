- service_name: hotel
  slots:
    - {name: area, possible_values: [centre, north, "up\e[2J"]}
    - {name: view, possible_values: [sea, park]}
  intents:
    - {name: Find, required_slots: [area, view]}
    - {name: Book, required_slots: [area]}
- service_name: taxi
  slots: [{name: to}]
  intents: [{name: Call, required_slots: [to]}]
