package runtime_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/runtime"
)

func jsonOf(t *testing.T, v any) string {
	data, err := json.Marshal(v)
	require.NoError(t, err)
	return string(data)
}

func TestActsMarshalAsTrackReadsThem(t *testing.T) {
	for want, act := range map[string]any{
		`{"act":"inform","slot":"shop-name","value":"Ann","conf":0.5,"guess":true}`: shop.Name.Inform("Ann", 0.5).AsGuess(),
		`{"act":"inform","slot":"catering-account_pin","value":"<redacted>"}`:       catering.AccountPin.Inform("4321", 1),
		`{"act":"confirm","slot":"catering-account_pin","value":"<redacted>"}`:      catering.AccountPin.Confirm("4321"),
		`{"act":"remove","slot":"shop-pizzas[2]"}`:                                  shop.Pizzas.RemoveRecord(1, 1),
		`{"act":"adjust","slot":"catering-last_day","value":"-2"}`:                  runtime.AdjustDate(catering.LastDay, -2, 1),
		`{"act":"select","index":-1}`:                                               takeaway.Choose(-1, 1),
		`{"act":"intent","intent":"shop-Order"}`:                                    shop.Order.Start(1),
		`{"act":"invalid"}`:                                                         runtime.Hypothesis{},
	} {
		assert.JSONEq(t, want, jsonOf(t, act))
	}
}

func TestStepsAndChangesMarshalWithNamesAndValues(t *testing.T) {
	var s takeaway.State
	changes, err := s.UpdateWithChanges(shop.Name.Inform("Ann", 0.5), catering.AccountPin.Inform("4321", 1))
	require.NoError(t, err)

	step := jsonOf(t, s.Next())
	assert.Contains(t, step, `{"step":"confirm","slot_key":"shop-name","Kind":3,"Slot":{"Name":"name",`, "the first release had the fields")
	assert.Contains(t, step, `"Held":{"status":"set","value":"Ann","conf":0.5,"turn":1}`)

	changed := jsonOf(t, changes)
	assert.Contains(t, changed, `{"change":"stored","because":"said","slot_key":"shop-name","Slot":{`)
	assert.Contains(t, changed, `"Before":{"status":"unset"},"After":{"status":"set","value":"Ann"`)
	assert.NotContains(t, changed, "4321")
}
