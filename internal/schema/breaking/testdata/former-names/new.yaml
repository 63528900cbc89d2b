service_name: hotel
slots:
  - {name: area, former_names: [hotel-part], possible_values: [centre], former_values: {centre: [middle]}}
  - {name: name}
  - {name: title} # stored names would open as titles
  - {name: number, type: text, former_names: [phone], go_name: Phone} # renamed back
intents:
  - {name: Book}
