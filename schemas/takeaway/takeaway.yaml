# A pizza shop that delivers, with lists, records, ranges, formats and rules between slots.
- service_name: shop
  description: Takes orders for pizza.
  prompts: {greeting: "Would you like to order pizza, or a quote for catering?"}
  languages:
    de: {name: Pizzeria, prompts: {greeting: "Möchten Sie Pizza bestellen oder ein Angebot für Catering?"}}
    es: {name: pizzería, prompts: {greeting: "¿Quiere pedir pizza o un presupuesto de catering?"}}
  slots:
    - name: pizzas
      description: The pizzas of the order.
      cues: [pizza]
      max_items: 8
      required_fields: [size]
      prompts: {ask: "Which pizzas would you like?"}
      languages:
        de: {name: Pizzen, cues: [Pizza, Pizzas], prompts: {ask: "Welche Pizzen möchten Sie?"}}
        es: {name: pizzas, cues: [pizza], prompts: {ask: "¿Qué pizzas quiere?"}}
      fields:
        - name: size
          possible_values: [small, medium, large]
          synonyms: {small: [little], medium: [regular], large: [big]}
          prompts: {ask: "What size for {record}: small, medium or large?"}
          languages:
            de:
              name: Größe
              synonyms: {small: [klein], medium: [mittel, mittelgroß, normal], large: [groß]}
              prompts: {ask: "{record}: klein, mittel oder groß?"}
            es:
              name: tamaño
              synonyms: {small: [pequeña, chica], medium: [mediana], large: [grande, familiar]}
              prompts: {ask: "{record}: ¿pequeña, mediana o grande?"}
        - name: count
          description: How many of this pizza.
          type: int
          min: 1
          max: 20
          languages:
            de: {name: Anzahl}
            es: {name: cantidad}
        - name: toppings
          max_items: 6
          possible_values: [ham, olives, mushrooms, onions, pepperoni, peppers, pineapple, anchovies, spinach, chicken]
          synonyms: {olives: [olive], mushrooms: [mushroom], onions: [onion], anchovies: [anchovy]}
          languages:
            de:
              name: Belag
              synonyms:
                ham: [Schinken]
                olives: [Oliven]
                mushrooms: [Pilze, Champignons]
                onions: [Zwiebeln]
                pepperoni: [Salami]
                peppers: [Paprika]
                pineapple: [Ananas]
                anchovies: [Sardellen]
                spinach: [Spinat]
                chicken: [Hähnchen, Huhn]
            es:
              name: ingredientes
              synonyms:
                ham: [jamón]
                olives: [aceitunas, olivas]
                mushrooms: [champiñones, setas]
                onions: [cebolla]
                peppers: [pimientos]
                pineapple: [piña]
                anchovies: [anchoas]
                spinach: [espinacas]
                chicken: [pollo]
    - name: dips
      description: The dips that come with the order.
      max_items: 3
      possible_values: [garlic, barbecue, chilli, herb]
      synonyms: {barbecue: [bbq], chilli: [chili]}
      languages:
        de:
          name: Dips
          cues: [Soße]
          synonyms: {garlic: [Knoblauch], barbecue: [Barbecue, BBQ], chilli: [Chili], herb: [Kräuter]}
        es: {name: salsas, synonyms: {garlic: [ajo], barbecue: [barbacoa], chilli: [picante, chile], herb: [hierbas]}}
    - name: method
      description: How the order reaches the customer.
      possible_values: [delivery, collection]
      synonyms: {delivery: [deliver, delivered], collection: [collect, pick up, pickup]}
      prompts: {ask: "Is that for delivery or collection?"}
      languages:
        de:
          name: Lieferart
          synonyms: {delivery: [Lieferung, liefern, geliefert], collection: [Abholung, abholen, zum Mitnehmen]}
          prompts: {ask: "Zur Lieferung oder zur Abholung?"}
        es:
          name: entrega
          synonyms: {delivery: [a domicilio, envío], collection: [para recoger, recoger, recogida, para llevar]}
          prompts: {ask: "¿A domicilio o para recoger?"}
    - name: address
      description: Where to deliver.
      format: address
      prompts: {ask: "Where shall we deliver?"}
      languages:
        de: {name: Adresse, cues: [Anschrift], prompts: {ask: "Wohin sollen wir liefern?"}}
        es: {name: dirección, prompts: {ask: "¿A qué dirección?"}}
    - name: postcode
      format: postcode
      languages:
        de: {name: Postleitzahl, cues: [PLZ], prompts: {ask: "Wie lautet die Postleitzahl?"}}
        es: {name: código postal, prompts: {ask: "¿Cuál es el código postal?"}}
    - name: window
      description: When the order should be ready.
      type: time
      range: true
      min: "11:00"
      max: "23:00"
      prompts: {label: the time, ask: "When would you like it?"}
      languages:
        de: {name: Uhrzeit, prompts: {ask: "Wann möchten Sie die Bestellung haben?"}}
        es: {name: hora, prompts: {ask: "¿Para cuándo lo quiere?"}}
    - name: name
      description: The customer's name.
      format: person_name
      prompts: {ask: "What name is it for?"}
      languages:
        de: {name: Name, prompts: {ask: "Auf welchen Namen?"}}
        es: {name: nombre, prompts: {ask: "¿A nombre de quién?"}}
    - name: phone
      description: The customer's phone number.
      format: phone
      prompts: {label: the phone number, ask: "What is your phone number?"}
      languages:
        de: {name: Telefonnummer, cues: [Handynummer], prompts: {ask: "Wie lautet Ihre Telefonnummer?"}}
        es: {name: teléfono, cues: [móvil, celular], prompts: {ask: "¿Cuál es su número de teléfono?"}}
    - name: voucher
      description: A voucher's code.
      format: code
      pattern: "[A-Z]{2}-?[0-9]{4}"
      languages:
        de: {name: Gutschein, cues: [Gutscheincode]}
        es: {name: cupón}
  intents:
    - name: Order
      description: Order pizza.
      is_transactional: true
      required_slots: [pizzas, method, name, phone]
      optional_slots: {address: dontcare, postcode: dontcare, dips: dontcare, window: dontcare, voucher: dontcare}
      required_if:
        address: {method: delivery}
        postcode: {method: delivery}
      prompts: {confirm: "Shall I order {pizzas}?"}
      languages:
        de: {name: bestellen, description: Pizza bestellen.}
        es: {name: pedir, description: Pedir pizza., cues: [pedido, encargar]}

- service_name: catering
  description: Caters for events.
  languages:
    de: {name: Catering, cues: [Partyservice]}
    es: {name: catering, cues: [banquete]}
  slots:
    - name: first_day
      description: The first day of the event.
      type: date
      min: today+2
      max: today+180
      cues: [from _]
      languages:
        de: {name: Beginn, cues: [ab _, vom _], prompts: {ask: "An welchem Tag beginnt die Veranstaltung?"}}
        es: {name: primer día, cues: [desde _, del _], prompts: {ask: "¿Qué día empieza el evento?"}}
    - name: last_day
      description: The last day of the event.
      type: date
      after: first_day
      cues: [until _, to _]
      languages:
        de: {name: Ende, cues: [bis _], prompts: {ask: "An welchem Tag endet sie?"}}
        es: {name: último día, cues: [hasta _, al _], prompts: {ask: "¿Qué día termina?"}}
    - name: guests
      description: The number of guests.
      type: int
      range: true
      min: 10
      max: 500
      languages:
        de: {name: Gäste, cues: [_ Personen], prompts: {ask: "Für wie viele Gäste?"}}
        es: {name: invitados, cues: [_ personas], prompts: {ask: "¿Para cuántos invitados?"}}
    - name: budget
      description: The budget for each guest.
      type: money
      currency: GBP
      range: true
      languages:
        de: {name: Budget}
        es: {name: importe por persona, cues: [gastar]}
    - name: allergens
      description: What the food must not contain.
      type: text
      max_items: 4
      languages:
        de: {name: Allergene, cues: [allergisch]}
        es: {name: alérgenos, cues: [alergia]}
    - name: email
      description: Where to send the quote.
      format: email
      languages:
        de: {name: E-Mail-Adresse, prompts: {ask: "An welche E-Mail-Adresse sollen wir das Angebot schicken?"}}
        es: {name: correo, cues: [email], prompts: {ask: "¿A qué correo enviamos el presupuesto?"}}
    - name: account_pin
      description: The PIN of a business account.
      format: digits
      pattern: "[0-9]{4,6}"
      sensitive: true
      languages:
        de: {name: PIN}
        es: {name: PIN}
  intents:
    - name: RequestQuote
      description: Ask for a quote for catering.
      is_transactional: true
      required_slots: [first_day, last_day, guests, email]
      optional_slots: {budget: dontcare, allergens: dontcare, account_pin: dontcare}
      languages:
        de: {name: anfragen, description: Ein Angebot für Catering anfordern., cues: [Angebot]}
        es: {name: solicitar, description: Solicitar un presupuesto de catering., cues: [presupuesto]}
