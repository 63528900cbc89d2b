service_name: lodging
former_names: [hotel]
slots:
  - {name: zone, former_names: [area], possible_values: [centre, north], former_values: {centre: [center]}}
  - {name: lodging-name}
intents:
  - {name: Book, former_names: [Reserve], required_slots: [zone, name]}
