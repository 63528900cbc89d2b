service_name: hotel
slots:
  - {name: rating, type: int}
  - {name: area, possible_values: [centre, north]}
  - {name: code, type: text}
  - {name: arrival, description: The date of arrival.}
  - {name: stars, possible_values: [1, 2], description: Stars.}
