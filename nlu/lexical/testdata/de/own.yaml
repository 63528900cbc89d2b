# A schema that is written in German, with a few English identifiers.
- service_name: restaurant
  description: Reserviert Tische.
  slots:
    - {name: kueche, description: Die Küche., possible_values: [dänisch, französische, türkisch]}
    - {name: terrasse, description: Ob der Tisch draußen steht., type: bool}
    - {name: personen, description: Die Anzahl der Personen., type: int, min: 1, max: 12}
    - {name: children, description: Wie viele Kinder kommen., type: int, min: 0, max: 6}
    - {name: datum, type: date}
    - {name: first_name, format: person_name}
    - {name: last_name, format: person_name}
    - {name: anmerkung, description: Ein Hinweis für die Küche., type: text}
  intents:
    - name: Reservieren
      description: Einen Tisch reservieren.
      is_transactional: true
      required_slots: [kueche, personen, datum, first_name, last_name]
      optional_slots: {terrasse: dontcare, children: dontcare, anmerkung: dontcare}
