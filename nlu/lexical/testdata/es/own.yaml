# A schema that is written in Spanish, with a few English identifiers.
- service_name: restaurante
  description: Reserva mesas.
  slots:
    - {name: cocina, description: El tipo de cocina., possible_values: [danesa, francés, mexicana]}
    - {name: terraza, description: Si la mesa está fuera., type: bool}
    - {name: personas, description: El número de personas., type: int, min: 1, max: 12}
    - {name: fecha, type: date}
    - {name: first_name, format: person_name}
    - {name: last_name, format: person_name}
    - {name: comentario, description: Una nota para el chef., type: text}
  intents:
    - name: Reservar
      description: Reservar una mesa.
      is_transactional: true
      required_slots: [cocina, personas, fecha, first_name, last_name]
      optional_slots: {terraza: dontcare, comentario: dontcare}
