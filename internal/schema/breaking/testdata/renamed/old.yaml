service_name: hotel
slots:
  - {name: hotel-area, possible_values: [center, north]}
  - {name: hotel-name}
intents:
  - {name: Reserve, required_slots: [area, name]}
