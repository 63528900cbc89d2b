- service_name: clinic
  description: Books appointments.
  cues: [doctor, surgery]
  former_names: [practice]
  slots:
    - name: reason
      description: What the visit is for.
      possible_values: [check-up, vaccination, test]
      synonyms: {vaccination: [jab]}
      former_values: {check-up: [checkup]}
      value_go_names: {test: BloodTest}
    - {name: site, known_values: [Mill Lane, Harbour Road], cues: [at _], take_from_offer: true}
    - {name: date, type: date, date_order: day_first, next_weekday: coming, prefer: future, former_names: [day]}
    - {name: time, type: time, min: "08:00", max: "18:00", clock: 24, confirm_threshold: 0.7}
    - {name: length, type: duration, unit: minutes}
    - {name: patients, type: int, min: 1, max: 4}
    - {name: weight, type: number, decimal_mark: comma}
    - {name: interpreter, type: bool}
    - {name: patient_id, type: text, sensitive: true, go_name: ID}
    - {name: fee, type: money, currency: GBP}
  intents:
    - {name: Find, required_slots: [reason], optional_slots: {patients: 1}, result_slots: [site, fee], cues: [where can]}
    - name: Book
      is_transactional: true
      former_names: [Reserve]
      required_slots: [site, date, time, patient_id]
      optional_slots: {patients: 1, length: 600, interpreter: dontcare, weight: dontcare}
- service_name: transport
  go_name: Ride
  slots:
    - {name: to, type: text, carry_from: [clinic-site], carry_confidence: 0.9}
    - {name: date, type: date}
    - {name: purpose, possible_values: [check-up, vaccination, test]}
  intents:
    - {name: Order, is_transactional: true, confirm: false, on_success: keep, required_slots: [to, date]}
