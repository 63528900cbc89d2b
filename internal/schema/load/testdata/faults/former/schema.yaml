- service_name: hotel
  former_names: [taxi, inn, ""]
  slots:
    - {name: area, former_names: [hotel-name, zone, area]}
    - {name: name, former_names: [hotel-zone], former_values: {a: [b]}}
    - name: price
      possible_values: [cheap, dear]
      former_values: {cheap: [dear, low, ""], dear: [low], cheep: [budget]}
  intents:
    - {name: Book, former_names: [Find, Reserve]}
    - {name: Find}
- service_name: taxi
  former_names: [inn]
