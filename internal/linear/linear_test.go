package linear

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Committed weights and users' overlays depend on these.
func TestHashesNeverChange(t *testing.T) {
	features := []Feature{Named("friday"), Number(3), Named("a").And(Named("b").As(OfSchema))}
	assert.Equal(t, []Feature{0x19affbcc, 0x9cfbc740, 0x5c4d34f1}, features)
}

func TestWeightsComeBackFromTheirStoredForm(t *testing.T) {
	weights := map[Feature]float32{Named("large"): 100, Named("tiny"): 0.01}
	for i := range 20_000 {
		weights[Number(i)] = float32(i%200-100) / stepsPerUnit
	}
	m, err := DecodeText(EncodeText(weights))
	require.NoError(t, err)
	for i := range 20_000 {
		require.Equal(t, weights[Number(i)], m.Weight(Number(i)))
	}
	assert.Equal(t, float32(mostSteps)/stepsPerUnit, m.Weight(Named("large")))
	assert.Zero(t, m.Weight(Named("tiny")))
	assert.Zero(t, m.Weight(Named("unknown")))
}

func TestDamagedWeightsAreRefused(t *testing.T) {
	crowded := map[Feature]float32{}
	for f := range Feature(2 * longestRun) {
		crowded[f] = 1
	}
	for _, text := range []string{"not base 64", "BA", "BAA", "////////////AQE", EncodeText(crowded)} {
		_, err := DecodeText(text)
		assert.ErrorIs(t, err, errDamaged, text)
	}
}

func TestExpIsCloseToTheRealOne(t *testing.T) {
	for _, x := range []float32{0, -0.5, -3, -20, -1e6} {
		assert.InDelta(t, math.Exp(float64(x)), exp(x), 1e-4)
	}
}

// weather decides between staying in and going out.
func weather(m *Model, group Group, sky string) *Decision {
	d := new(Decision)
	d.Begin(m, true)
	d.Option(group)
	d.Option(group)
	d.Add(Named(sky))
	return d
}

// trainOnWeather teaches that of ten people, some number go out in the sun, and one in the rain.
func trainOnWeather(t *testing.T, base *Model, group Group, inSun int) *Model {
	trainer := NewTrainer(Settings{Passes: 3, Rate: 0.3, LeastUses: 1, MostWeights: 10, Base: base})
	for i := range 1000 {
		trainer.Add(weather(base, group, "sun").Example(func(option int) bool { return (option == 1) == (i%10 < inSun) }))
		trainer.Add(weather(base, group, "rain").Example(func(option int) bool { return (option == 1) == (i%10 < 1) }))
	}
	weights := trainer.Train()
	assert.Equal(t, weights, trainer.Train(), "training is deterministic")
	m, err := Decode(Encode(weights[group.Number]))
	require.NoError(t, err)
	return m
}

func TestChancesFollowTheData(t *testing.T) {
	base := trainOnWeather(t, nil, Group{}, 8)
	assert.InDelta(t, 0.8, weather(base, Group{}, "sun").Chances()[1], 0.04)
	assert.InDelta(t, 0.1, weather(base, Group{}, "rain").Chances()[1], 0.04)
	assert.InDelta(t, 0.5, weather(base, Group{}, "fog").Chances()[1], 0.001)

	adapted := Group{Number: 7, Extra: trainOnWeather(t, base, Group{Number: 7}, 3)}
	assert.InDelta(t, 0.3, weather(base, adapted, "sun").Chances()[1], 0.04)
	assert.InDelta(t, 0.1, weather(base, adapted, "rain").Chances()[1], 0.04)
}
