# The domains and slots of MultiWOZ 2.1, a tourist desk for Cambridge.
# Its labels keep a booking's slots, so the transactions here do too.
# Like the desk's staff, a bot books as soon as it has the details.
# A run-together name such as pricerange says nothing to the lexical front end. Its cues are listed,
# or come from a word of its description, such as "departure" or "arrival".

- service_name: hotel
  description: Finds and books places to stay.
  cues: [guesthouse, guest house]
  slots:
    - name: name
      description: What the hotel or guest house is called.
    - name: type
      description: The kind of lodging.
      cues: [in the type of _, a type of _, be a _, is a _, an actual _, regular _, prefer a _, how about a _, what about a _, _ not, _ and not, _ rather than, _ instead of, type of hotel, type of lodging]
      possible_values: [hotel, guesthouse]
      synonyms: {guesthouse: [guesthouses, bed and breakfast, B&B]}
    - &area
      name: area
      description: The part of town.
      cues: [care where, matter where, section of town, side of town]
      possible_values: [centre, north, east, south, west]
      synonyms:
        centre: [center, central, downtown]
        north: [northern, northside, northend]
        east: [eastern, eastside, eastend]
        south: [southern, southside, southend]
        west: [western, westside, westend]
    - &pricerange
      name: pricerange
      go_name: PriceRange
      description: The price band.
      cues: [price, price range, pricing, cost, budget, how expensive]
      possible_values: [cheap, moderate, expensive]
      synonyms:
        cheap: [inexpensive, cheaper, cheaply, cheapest, low cost]
        moderate: [moderately, mid-range, mid-priced, reasonably priced]
        expensive: [upscale, high-end, expensively, fine dining]
    - {name: stars, description: The star rating., cues: [_ start, at least _], type: int, min: 0, max: 5}
    - {name: parking, description: Whether guests can park for free., type: bool, cues: [park for free, park my car, to park]}
    - {name: internet, description: Whether guests have free internet., type: bool}
    - &day
      name: day
      description: The day of the week that the stay begins.
      possible_values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    - {name: stay, description: The number of nights., type: int, min: 1, max: 30}
    - &people {name: people, description: The size of the party., type: int, min: 1, max: 20}
    - &address {name: address, description: The street address., type: text}
    - &postcode {name: postcode, description: The postcode., type: text}
    - &phone {name: phone, description: The number to ring., type: text}
    - &reference {name: reference, description: The code that identifies a booking., type: text}
  intents:
    - name: FindHotel
      description: Search for somewhere to stay.
      optional_slots: {name: dontcare, type: dontcare, area: dontcare, pricerange: dontcare,
                       stars: dontcare, parking: dontcare, internet: dontcare}
      result_slots: [name, type, area, pricerange, stars, parking, internet, address, postcode, phone]
    - name: BookHotel
      description: Reserve rooms.
      is_transactional: true
      confirm: false
      on_success: keep
      required_slots: [day, stay, people]
      optional_slots: {name: dontcare}
      result_slots: [reference]

- service_name: restaurant
  description: Finds restaurants and books tables.
  cues: [eat, dine, food, eatery]
  slots:
    - {name: name, description: What the restaurant is called.}
    - name: food
      description: The style of cooking.
      known_values: [afghan, afternoon tea, american, argentinian, australasian, australian, austrian, barbeque, basque, belgian,
                     bistro, brazilian, canapes, cantonese, caribbean, catalan, christmas, corsica, creative, crossover, cuban, danish,
                     eastern european, egyptian, english, eritrean, ethiopian, fusion, german, greek, halal, hungarian, indonesian,
                     irish, jamaican, kosher, latin american, light bites, malaysian, middle eastern, modern american, modern eclectic, modern english,
                     modern global, molecular gastronomy, moroccan, new zealand, north african, north indian, northern european,
                     panasian, persian, peruvian, polish, polynesian, romanian, russian, scandinavian, scottish, singaporean,
                     south african, south indian, sri lankan, steakhouse, sushi, swedish, swiss, traditional, tuscan, unusual,
                     vegan, vegetarian, venetian, welsh, world]
      synonyms: {barbeque: [barbecue, BBQ]}
    - *area
    - *pricerange
    - {<<: *day, description: The day of the week of the meal.}
    - {name: time, description: When the table is wanted., cues: [try _, arrive by _], type: time, min: "08:00"}
    - *people
    - *address
    - *postcode
    - *phone
    - *reference
  intents:
    - name: FindRestaurant
      description: Search for somewhere to eat.
      optional_slots: {name: dontcare, food: dontcare, area: dontcare, pricerange: dontcare}
      result_slots: [name, food, area, pricerange, address, postcode, phone]
    - name: BookRestaurant
      description: Reserve a table.
      is_transactional: true
      confirm: false
      on_success: keep
      required_slots: [day, time, people]
      optional_slots: {name: dontcare}
      result_slots: [reference]

- service_name: attraction
  description: Finds things to see and do.
  cues: [to do in, things to see, something to see, interesting to see, somewhere to go, where can I go, entertainment, fun to do, places in town, tourist, sights,
         something to do, something fun, to visit]
  slots:
    - {name: name, description: What the attraction is called.}
    - name: type
      description: The kind of attraction.
      possible_values: [architecture, boat, cinema, college, concert hall, entertainment,
                        multiple sports, museum, nightclub, park, swimming pool, theatre]
      synonyms:
        architecture: [architectural]
        boat: [boating, punting]
        cinema: [movie theatre, movie theater, movie]
        nightclub: [club, nightlife]
        multiple sports: [sports]
        swimming pool: [pool, swimming]
        theatre: [theater]
    - *area
    - {name: fee, description: 'What entry costs, which may be "free".', type: text}
    - {name: hours, description: When it is open., type: text}
    - *address
    - *postcode
    - *phone
  intents:
    - name: FindAttraction
      description: Search for somewhere to visit.
      optional_slots: {name: dontcare, type: dontcare, area: dontcare}
      result_slots: [name, type, area, fee, hours, address, postcode, phone]

- service_name: train
  description: Finds trains to and from Cambridge, and sells tickets.
  slots:
    - &station
      name: departure
      description: The station where the journey starts.
      possible_values: [birmingham new street, bishops stortford, broxbourne, cambridge, ely, kings lynn,
                        leicester, london kings cross, london liverpool street, norwich, peterborough,
                        stansted airport, stevenage]
      synonyms:
        birmingham new street: [birmingham]
        london kings cross: [kings cross]
        london liverpool street: [liverpool street]
        stansted airport: [stansted]
    - {<<: *station, name: destination, description: The station where the journey ends.}
    - {<<: *day, description: The day of the week of the journey.}
    - {name: leaveat, go_name: LeaveAt, description: The earliest time of departure., cues: [later than _, nothing before _], type: time, clock: 24}
    - {name: arriveby, go_name: ArriveBy, description: The latest time of arrival there., type: time, clock: 24}
    - *people
    - {name: id, description: The code that identifies one train., type: text}
    - {name: price, description: What one ticket costs., type: money, currency: GBP}
    - {name: duration, description: How long the journey lasts., type: duration}
    - *reference
  intents:
    - name: FindTrain
      description: Search the timetable.
      required_slots: [departure, destination, day]
      optional_slots: {leaveat: dontcare, arriveby: dontcare}
      result_slots: [id, leaveat, arriveby, price, duration]
    - name: BookTrain
      description: Buy train tickets.
      is_transactional: true
      confirm: false
      on_success: keep
      required_slots: [departure, destination, day, people]
      optional_slots: {leaveat: dontcare, arriveby: dontcare}
      result_slots: [id, reference, price]

- service_name: taxi
  description: Orders taxis within the town.
  slots:
    - {name: departure, description: Where the taxi picks up., type: text, cues: [leave _, leaving _, pick me up at _]}
    - {name: destination, description: Where the taxi drops off., type: text, cues: [get to _, arrive at _, be at _]}
    - {name: leaveat, go_name: LeaveAt, description: When to be picked up for departure., type: time, clock: 24}
    - {name: arriveby, go_name: ArriveBy, description: The latest time of arrival there., type: time, clock: 24}
    - {name: car, description: The colour and make of the car that will come., type: text}
    - *phone
  intents:
    - name: BookTaxi
      description: Order a taxi.
      is_transactional: true
      confirm: false
      on_success: keep
      required_slots: [departure, destination]
      optional_slots: {leaveat: dontcare, arriveby: dontcare}
      result_slots: [car, phone]

- service_name: hospital
  description: Directs people to the hospital and its departments.
  slots:
    - {name: department, description: The ward or clinic that is needed., type: text}
    - *address
    - *postcode
    - *phone
  intents:
    - name: FindHospital
      description: Look up the hospital.
      optional_slots: {department: dontcare}
      result_slots: [address, postcode, phone]

- service_name: police
  description: Directs people to the police.
  slots:
    - {name: name, description: What the police station is called.}
    - *address
    - *postcode
    - *phone
  intents:
    - name: FindPolice
      description: Look up the police station.
      result_slots: [name, address, postcode, phone]
