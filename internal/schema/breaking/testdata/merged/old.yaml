- service_name: inn
  slots: [{name: beds}]
- service_name: hotel
  slots:
    - {name: zone}
    - {name: area, possible_values: [middle, centre]}
  intents: [{name: Reserve}, {name: Book}]
