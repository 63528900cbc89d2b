- service_name: handyman
  slots:
    - {name: problem, type: text}
    - {name: meeting_point, type: text, description: Where to meet.}
    - {name: town, type: text}
    - {name: pet_name, type: text}
    - {name: engraving, type: text}
    - {name: customer, format: person_name, description: The customer's name.}
    - {name: order_number, format: code}
    - {name: day, type: date}
    - {name: ladder, type: bool}
    - {name: animal, possible_values: [dog, horse, guinea pig]}
    - {name: job, possible_values: [lock change, gutter cleaning, window cleaning, batteries, colour matching]}
    - {name: payment, possible_values: [cash, credit_card, bank_transfer]}
    - {name: size, possible_values: [small, medium, large]}
    - {name: country, possible_values: [Australia, Iceland, Nigeria, Portugal]}
  intents:
    - name: Book
      is_transactional: true
      required_slots: [problem, meeting_point, town, pet_name, engraving, customer, order_number, day, ladder, animal, job, payment, size, country]
