service_name: hotel
former_names: [inn]
slots:
  - {name: area, former_names: [zone], possible_values: [centre], former_values: {centre: [middle]}}
intents: [{name: Book, former_names: [Reserve]}]
