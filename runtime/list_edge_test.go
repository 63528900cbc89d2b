package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

// tripPlayer plays on a schema in which lists, records and ordered slots meet.
func tripPlayer(t *testing.T) player {
	t.Helper()
	schema := runtime.MustSchema(&runtime.Service{
		Name: "trip",
		Slots: []*runtime.Slot{
			{Name: "legs", MaxItems: 3, Fields: []*runtime.Slot{{Name: "paid", Type: runtime.TypeBool}, {Name: "stops", MaxItems: 2}}},
			{Name: "meals", MaxItems: 2},
			{Name: "seen", Type: runtime.TypeDate},
			{Name: "out", Type: runtime.TypeDate},
			{Name: "back", Type: runtime.TypeDate, After: "out", CarryFrom: []string{"trip-seen"}},
		},
		Intents: []*runtime.Intent{{Name: "Book", Transactional: true, Required: []string{"legs"}, Optional: []string{"back"}}},
	})
	return player{t, runtime.NewState(schema)}
}

func TestAWeakNoDoesNotTakeOutASureValue(t *testing.T) {
	p := tripPlayer(t)
	p.user(p.inform("trip-meals", "soup", 1))
	p.bot(p.confirm("trip-meals", "soup"))
	p.user(p.state.Schema().No(0.2))
	assert.Equal(t, []string{`confirm trip-meals="soup"`}, p.follow())
}

func TestAYesDoesNotBringBackAValueThatIsDeniedInCapitals(t *testing.T) {
	p := tripPlayer(t)
	p.bot(p.offer("trip-meals", "nuts"))
	meals, nuts := valueIn(t, p.state, "trip-meals", "Nuts")
	p.user(p.yes(), meals.Deny(nuts, 1))
	assert.Equal(t, "!Nuts", p.state.Slot(meals).Text())
}

func TestAYesToABoolLeavesNoGap(t *testing.T) {
	p := tripPlayer(t)
	p.bot(p.slot("trip-legs[3].paid").Ask())
	p.user(p.yes())
	assert.Zero(t, p.state.Len(p.slot("trip-legs")))
}

func TestAYesToABoolDoesNotBringBackRemovedRecords(t *testing.T) {
	p := tripPlayer(t)
	legs := p.slot("trip-legs")
	p.user(legs.AddRecord(1))
	p.bot(p.slot("trip-legs[1].paid").Ask())
	p.user(p.no(), legs.Remove(1))
	assert.Zero(t, p.state.Len(legs))
}

func TestARecordGoesWithTheNoToItsOnlyItem(t *testing.T) {
	p := tripPlayer(t)
	p.user(p.inform("trip-legs[1].stops", "Ely", 0.3))
	p.bot(p.confirm("trip-legs[1].stops", "Ely"))
	p.user(p.no())
	assert.Zero(t, p.state.Len(p.slot("trip-legs")))
}

func TestDontCareFollowsTheRemovalOfAllRecords(t *testing.T) {
	p := tripPlayer(t)
	legs := p.slot("trip-legs")
	p.user(p.inform("trip-legs[1].paid", "true", 1))
	p.user(legs.DontCare(1), legs.RemoveRecord(0, 1), legs.Remove(1))
	assert.Equal(t, runtime.DontCare, p.state.Slot(legs).Status())
}

func TestAReadBackOfAnEmptiedListCanBeStored(t *testing.T) {
	p := tripPlayer(t)
	p.user(p.inform("trip-meals", "soup", 1))
	p.bot(p.slot("trip-meals").ConfirmHeld(), p.intent("trip-Book").Succeeded())
	p.user(p.no(), p.inform("trip-out", "2027-03-08", 1))

	restored := runtime.NewState(p.state.Schema())
	require.NoError(t, restored.UnmarshalBinary(p.state.AppendSnapshot(nil, nil)))
	assert.True(t, restored.Equal(p.state))
	assert.Zero(t, restored.Len(p.slot("trip-meals")))
}

func TestACarriedValueThatIsTooEarlyLeavesTheArchive(t *testing.T) {
	p := tripPlayer(t)
	p.user(p.inform("trip-back", "2027-03-20", 1))
	p.bot(p.intent("trip-Book").Succeeded())
	p.user(p.inform("trip-seen", "2027-03-01", 1), p.inform("trip-out", "2027-03-08", 1), p.intent("trip-Book").Start(1))
	assert.Equal(t, "2027-03-20", p.state.Archived(p.slot("trip-back")).Text())
}
