service_name: hotel
former_names: [inn]
slots:
  - {name: area, former_names: [zone, part], possible_values: [centre], former_values: {centre: [center, middle]}}
  - {name: name, former_names: [title]}
  - {name: phone, former_names: [number], go_name: Phone}
intents:
  - {name: Book, former_names: [Reserve]}
