# A clinic's phone line, with a caller to verify, interruptions, and slots that have rules of their own for noisy speech.
- service_name: caller
  description: Checks who is calling.
  slots:
    - name: patient_number
      description: The number on the patient's card.
      format: digits
      pattern: "[0-9]{6}"
      keep: true
      overwrite_ratio: 1
    - {name: date_of_birth, description: The patient's date of birth., type: date, sensitive: true, cues: [born]}
  intents:
    - name: Verify
      description: Verify the caller.
      is_transactional: true
      confirm: false
      required_slots: [patient_number, date_of_birth]

- service_name: appointment
  description: Books and cancels appointments.
  resume: true
  slots:
    - {name: date, description: The day of the appointment., type: date}
    - {name: time, description: The time of the appointment., type: time, min: "07:00", max: "21:00"}
    - {name: length, description: How long the appointment lasts., type: duration, unit: minutes, min: 600, max: 3600}
    - {name: clinician, description: Whom to see., possible_values: [doctor, nurse, physiotherapist], noise_floor: 0.2}
    - {name: services, description: What to have done., max_items: 3, possible_values: [blood test, vaccination, check-up]}
    - {name: interpreter, description: Whether the patient needs an interpreter., type: bool, keep: true}
    - {name: room, description: The room to go to.}
  intents:
    - name: FindTimes
      description: Find the free times on a day.
      cues: [free times, available]
      required_slots: [date]
      optional_slots: {clinician: dontcare}
      result_slots: [time, clinician, room]
    - name: Book
      description: Book an appointment.
      is_transactional: true
      needs: caller-Verify
      required_slots: [date, time, clinician, interpreter]
      optional_slots: {length: 900, services: dontcare}
      result_slots: [room]
    - name: Cancel
      description: Cancel an existing appointment.
      is_transactional: true
      needs: caller-Verify
      required_slots: [date]
      optional_slots: {time: dontcare, services: dontcare}

- service_name: pharmacy
  description: Refills prescriptions.
  resume: true
  slots:
    - {name: medicine, description: The medicine's name., known_values: [ibuprofen, insulin, salbutamol]}
    - {name: packs, description: The number of packs., type: int, min: 1, max: 6}
    - {name: pick_up, description: The day to collect it., type: date, carry_from: [appointment-date]}
    - {name: branch, description: The branch to collect it from., possible_values: [high street, station, hospital]}
  intents:
    - name: CheckPrescription
      description: Check that a medicine is on the patient's prescription.
      needs: caller-Verify
      required_slots: [medicine]
    - name: Refill
      description: Refill a prescription.
      is_transactional: true
      needs: CheckPrescription
      required_slots: [medicine, pick_up, branch]
      optional_slots: {packs: 1}
    - name: ChangeBranch
      description: Change the usual branch.
      is_transactional: true
      on_success: keep
      required_slots: [branch]
