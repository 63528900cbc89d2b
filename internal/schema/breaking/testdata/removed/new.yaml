service_name: hotel
slots: [{name: area, possible_values: [centre]}]
intents: [{name: Find, required_slots: [area]}]
