package main

func Example() {
	main()
	// Output:
	// m1 false [ask clinic-reason]
	// m2 false [call clinic-Find]
	// find: true vaccination 1
	// m3 false [answer clinic-fee ask clinic-date]
	// m4 false [ask_again clinic-time]
	// m5 false [confirm clinic-time]
	// m6 false [confirm_intent clinic-Book]
	// m7 false [ask_change clinic-Book]
	// m8 false [confirm_intent clinic-Book]
	// m9 false [call clinic-Book]
	// book: true Mill Lane 2027-03-05 09:30 P-1047
	// with: 2 1200 true 71.5
	// m9 true []
	// m10 false [call transport-Order]
	// order: true Mill Lane 2027-03-05
	// m11 false []
	// turn 11 to Mill Lane set 0.9 10
	// Mill Lane true
	// restored: true true
	// check-up [check-up vaccination test] test
	// clinic-date stored said 2027-03-04
	// clinic-patients stored said <dontcare>
	// clinic-weight stored said <unknown>
	// clinic-patient_id stored said <redacted>
	// transport-to ignored said Mill Lane
	// transport-purpose denied said <unset>
	// [clinic-date] [clinic-fee] true
	// confirm true
	// unset 2027-03-04
	// 0 false
}
