package main

func Example() {
	main()
	// Output:
	// user: Book the Old Bell, please.
	//  bot: For which day?
	// user: (mumbled) Friday.
	//  bot: Was that thursday?
	// user: No, Friday.
	//  bot: Shall I book The Old Bell on friday for 1?
	// user: Yes.
	//  bot: I've booked The Old Bell on friday for 1.
	// user: And a taxi there from the station.
	//  bot: At what time?
	// user: Quarter to eight in the evening.
	//  bot: Shall I book a taxi from the station to The Old Bell at 19:45?
	// user: Yes.
	//  bot: I've booked a taxi from the station to The Old Bell at 19:45.
}
