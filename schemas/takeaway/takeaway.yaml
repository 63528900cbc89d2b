# A pizza shop that delivers, with lists, records, ranges, formats and rules between slots.
- service_name: shop
  description: Takes orders for pizza.
  prompts: {greeting: "Would you like to order pizza, or a quote for catering?"}
  slots:
    - name: pizzas
      description: The pizzas of the order.
      cues: [pizza]
      max_items: 8
      required_fields: [size]
      prompts: {ask: "Which pizzas would you like?"}
      fields:
        - name: size
          possible_values: [small, medium, large]
          synonyms: {small: [little], medium: [regular], large: [big]}
          prompts: {ask: "What size for {record}: small, medium or large?"}
        - {name: count, description: How many of this pizza., type: int, min: 1, max: 20}
        - name: toppings
          max_items: 6
          possible_values: [ham, olives, mushrooms, onions, pepperoni, peppers, pineapple, anchovies, spinach, chicken]
          synonyms: {olives: [olive], mushrooms: [mushroom], onions: [onion], anchovies: [anchovy]}
    - name: dips
      description: The dips that come with the order.
      max_items: 3
      possible_values: [garlic, barbecue, chilli, herb]
      synonyms: {barbecue: [bbq], chilli: [chili]}
    - name: method
      description: How the order reaches the customer.
      possible_values: [delivery, collection]
      synonyms: {delivery: [deliver, delivered], collection: [collect, pick up, pickup]}
      prompts: {ask: "Is that for delivery or collection?"}
    - {name: address, description: Where to deliver., format: address, prompts: {ask: "Where shall we deliver?"}}
    - {name: postcode, format: postcode}
    - name: window
      description: When the order should be ready.
      type: time
      range: true
      min: "11:00"
      max: "23:00"
      prompts: {label: the time, ask: "When would you like it?"}
    - {name: name, description: The customer's name., format: person_name, prompts: {ask: "What name is it for?"}}
    - {name: phone, description: The customer's phone number., format: phone, prompts: {label: the phone number, ask: "What is your phone number?"}}
    - {name: voucher, description: A voucher's code., format: code, pattern: "[A-Z]{2}-?[0-9]{4}"}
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

- service_name: catering
  description: Caters for events.
  slots:
    - {name: first_day, description: The first day of the event., type: date, min: today+2, max: today+180, cues: [from _]}
    - {name: last_day, description: The last day of the event., type: date, after: first_day, cues: [until _, to _]}
    - {name: guests, description: The number of guests., type: int, range: true, min: 10, max: 500}
    - {name: budget, description: The budget for each guest., type: money, currency: GBP, range: true}
    - {name: allergens, description: What the food must not contain., type: text, max_items: 4}
    - {name: email, description: Where to send the quote., format: email}
    - {name: account_pin, description: The PIN of a business account., format: digits, pattern: "[0-9]{4,6}", sensitive: true}
  intents:
    - name: RequestQuote
      description: Ask for a quote for catering.
      is_transactional: true
      required_slots: [first_day, last_day, guests, email]
      optional_slots: {budget: dontcare, allergens: dontcare, account_pin: dontcare}
