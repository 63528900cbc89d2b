service_name: hotel
slots:
  - {name: rating, type: number}
  - {name: area, type: text}
  - {name: code, type: int}
  - {name: arrival, description: The time of arrival.}
  - {name: stars, possible_values: [1, 2, many], description: How many stars.}
