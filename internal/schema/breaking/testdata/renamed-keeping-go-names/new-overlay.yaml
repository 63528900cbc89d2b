services:
  lodging:
    go_name: Hotel
    slots: {zone: {go_name: Area, value_go_names: {centre: Center}}}
    intents: {Book: {go_name: Reserve}}
