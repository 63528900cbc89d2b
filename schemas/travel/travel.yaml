- service_name: hotel
  description: Finds and books hotel rooms.
  slots:
    - name: area
      description: The part of town.
      possible_values: [centre, north, south]
      synonyms: {centre: [center, downtown]}
    - name: price
      description: The price band.
      possible_values: [cheap, moderate, expensive]
      synonyms: {cheap: [budget, inexpensive], expensive: [luxury, upscale]}
    - name: name
      description: The hotel's name.
      known_values: [Harbour View, The Old Bell, Linden Lodge]
    - name: day
      description: The day of the week to check in.
      possible_values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    - name: guests
      description: The number of guests.
      min: 1
      max: 8
    - name: phone
      description: The hotel's phone number.
  intents:
    - name: FindHotel
      description: Search for a hotel.
      required_slots: [area]
      optional_slots: {price: dontcare}
      result_slots: [name, price, phone]
    - name: BookRoom
      description: Book a hotel room.
      is_transactional: true
      required_slots: [name, day]
      optional_slots: {guests: 1}
      result_slots: [phone]

- service_name: taxi
  description: Orders taxis.
  slots:
    - name: from
      description: The place to be picked up.
      prompts: {label: the pick-up point, ask: "Where shall the taxi pick you up?"}
    - name: to
      description: The place to be dropped off.
      carry_from: [hotel-name]
      prompts: {label: the destination, ask: "Where are you going?"}
    - name: date
      description: The date of the ride.
    - name: time
      description: The pick-up time.
    - name: fare
      description: The cost of the ride.
      currency: GBP
  intents:
    - name: BookTaxi
      description: Order a taxi.
      is_transactional: true
      required_slots: [from, to, time]
      optional_slots: {date: dontcare}
      result_slots: [fare]
