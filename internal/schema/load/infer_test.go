package load_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInference(t *testing.T) {
	for want, slots := range map[string][]string{
		"bool": {
			`name: a, possible_values: [True, False]`,
		},
		"enum": {
			`name: a, possible_values: [yes, no]`,
			`name: agent, possible_values: ["007", "008"]`,
			`name: a, possible_values: [1, many]`,
		},
		"int": {
			`name: a, possible_values: [1, 2, 3]`,
			`name: guest_count`,
			`name: numPeople`,
			`name: quantity`,
			`name: transfer_time, description: Number of days until it arrives`,
			`name: seats, description: How many seats`,
		},
		"number": {
			`name: rating, description: Average of the guests' marks`,
			`name: wait, description: Delay in minutes`,
			`name: num_miles, min: 0.5`,
		},
		"money": {
			`name: price_per_day`,
			`name: amount, description: Sum of money to send`,
			`name: tip, currency: USD`,
		},
		"date": {
			`name: checkInDate`,
			`name: date_of_birth`,
			`name: start, description: The date it begins`,
			`name: from, min: 2027-01-01`,
		},
		"time": {
			`name: pickup_time`,
			`name: leaveat, description: leaving time for the bus`,
			`name: time_of_day`,
		},
		"text": {
			`name: phone_number`,
			`name: account_number`,
			`name: gate, description: Number of the gate`,
			`name: zip_code`,
			`name: price_range`,
			`name: fare_type`,
			`name: time_zone`,
			`name: day`,
			`name: rating, description: "Age rating, like PG"`,
			`name: wait_time`,
			`name: date_and_time`,
			`name: candidate`,
			`name: entry_fee`,
			`name: date_format`,
			`name: date, is_categorical: false, possible_values: [soon]`,
			`name: price_notes`,
			`name: time_slot`,
			`name: rent_or_buy`,
			`name: full_time`,
			`name: cost_center`,
			`name: funds_source`,
		},
	} {
		for _, slot := range slots {
			schema, err := loadText("s.yaml", "{service_name: s, slots: [{"+slot+"}]}")
			require.NoError(t, err)
			got := schema.Services[0].Slots[0]
			assert.Equal(t, want, got.Type.String(), "%s: %s", slot, got.Reason)
		}
	}
}
