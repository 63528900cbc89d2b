- service_name: hotel
  description: Finds and books hotel rooms.
  languages:
    de: {name: Hotel, cues: [Zimmer, Hotelzimmer, Unterkunft]}
    es: {name: hotel, cues: [habitación, alojamiento]}
  slots:
    - name: area
      description: The part of town.
      possible_values: [centre, north, south]
      synonyms: {centre: [center, downtown]}
      languages:
        de:
          name: Gegend
          cues: [Lage, Stadtteil]
          synonyms: {centre: [Zentrum, Innenstadt, Stadtmitte, zentral], north: [Norden, nördlich], south: [Süden, südlich]}
          prompts: {ask: "In welcher Gegend: Zentrum, Norden oder Süden?"}
        es:
          name: zona
          cues: [barrio]
          synonyms: {centre: [centro, céntrico], north: [norte], south: [sur]}
          prompts: {ask: "¿En qué zona: centro, norte o sur?"}
    - name: price
      description: The price band.
      possible_values: [cheap, moderate, expensive]
      synonyms: {cheap: [budget, inexpensive], expensive: [luxury, upscale]}
      languages:
        de:
          name: Preisklasse
          cues: [Preis]
          synonyms: {cheap: [günstig, billig, preiswert], moderate: [mittel, mittelpreisig], expensive: [teuer, luxuriös]}
        es: {name: precio, synonyms: {cheap: [barato, económico], moderate: [moderado, medio], expensive: [caro, de lujo]}}
    - name: name
      description: The hotel's name.
      known_values: [Harbour View, The Old Bell, Linden Lodge]
      languages:
        de: {name: Hotelname, cues: [Name], prompts: {ask: "Welches Hotel möchten Sie?"}}
        es: {name: nombre, prompts: {ask: "¿Qué hotel quiere?"}}
    - name: day
      description: The day of the week to check in.
      possible_values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      languages:
        de:
          name: Tag
          cues: [Anreise]
          synonyms:
            monday: [Montag]
            tuesday: [Dienstag]
            wednesday: [Mittwoch]
            thursday: [Donnerstag]
            friday: [Freitag]
            saturday: [Samstag, Sonnabend]
            sunday: [Sonntag]
          prompts: {ask: "An welchem Wochentag reisen Sie an?"}
        es:
          name: día
          cues: [llegada]
          synonyms:
            monday: [lunes]
            tuesday: [martes]
            wednesday: [miércoles]
            thursday: [jueves]
            friday: [viernes]
            saturday: [sábado]
            sunday: [domingo]
          prompts: {ask: "¿Qué día de la semana llega?"}
    - name: guests
      description: The number of guests.
      min: 1
      max: 8
      languages:
        de: {name: Gäste, cues: [_ Personen], prompts: {ask: "Für wie viele Gäste?"}}
        es: {name: huéspedes, cues: [_ personas], prompts: {ask: "¿Para cuántos huéspedes?"}}
    - name: phone
      description: The hotel's phone number.
      languages:
        de: {name: Telefonnummer, cues: [Telefon]}
        es: {name: teléfono}
  intents:
    - name: FindHotel
      description: Search for a hotel.
      required_slots: [area]
      optional_slots: {price: dontcare}
      result_slots: [name, price, phone]
      languages:
        de: {name: suchen, description: Ein Hotel suchen., cues: [finden]}
        es: {name: buscar, description: Buscar un hotel., cues: [encontrar]}
    - name: BookRoom
      description: Book a hotel room.
      is_transactional: true
      required_slots: [name, day]
      optional_slots: {guests: 1}
      result_slots: [phone]
      languages:
        de: {name: buchen, description: Ein Hotelzimmer buchen., cues: [reservieren]}
        es: {name: reservar, description: Reservar una habitación.}

- service_name: taxi
  description: Orders taxis.
  languages:
    de: {name: Taxi}
    es: {name: taxi}
  slots:
    - name: from
      description: The place to be picked up.
      prompts: {label: the pick-up point, ask: "Where shall the taxi pick you up?"}
      languages:
        de: {name: Abholort, prompts: {ask: "Wo soll das Taxi Sie abholen?"}}
        es: {name: origen, prompts: {ask: "¿Dónde le recoge el taxi?"}}
    - name: to
      description: The place to be dropped off.
      carry_from: [hotel-name]
      prompts: {label: the destination, ask: "Where are you going?"}
      languages:
        de: {name: Ziel, prompts: {ask: "Wohin möchten Sie?"}}
        es: {name: destino, prompts: {ask: "¿Adónde va?"}}
    - name: date
      description: The date of the ride.
      languages:
        de: {name: Datum}
        es: {name: fecha}
    - name: time
      description: The pick-up time.
      languages:
        de: {name: Uhrzeit, prompts: {ask: "Um wie viel Uhr?"}}
        es: {name: hora, prompts: {ask: "¿A qué hora?"}}
    - name: fare
      description: The cost of the ride.
      currency: GBP
      languages:
        de: {name: Fahrpreis, cues: [kostet]}
        es: {name: tarifa, cues: [cuesta]}
  intents:
    - name: BookTaxi
      description: Order a taxi.
      is_transactional: true
      required_slots: [from, to, time]
      optional_slots: {date: dontcare}
      result_slots: [fare]
      languages:
        de: {name: bestellen, description: Ein Taxi bestellen., cues: [rufen]}
        es: {name: pedir, description: Pedir un taxi., cues: [llamar]}
