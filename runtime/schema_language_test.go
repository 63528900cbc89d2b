package runtime_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	_ "github.com/dstgen/dstgen/languages/de"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

const translated = `
- service_name: shop
  cues: [store]
  slots:
    - name: size
      description: How big it is.
      possible_values: [small, large]
      synonyms: {large: [big]}
      languages: {DE: {name: Größe, synonyms: {large: [groß]}}}
    - {name: brand, known_values: [Acme], synonyms: {Acme: [Acme Ltd]}}
  intents: [{name: Buy, cues: [purchase]}]
- service_name: Wetter
  cues: [Regen]`

func loadTranslated(overlay string) (*runtime.Schema, error) {
	files := fstest.MapFS{"s.yaml": {Data: []byte(translated)}, "o.yaml": {Data: []byte("services: {shop: " + overlay + "}")}}
	return schemas.LoadFS(files, []string{"s.yaml"}, []string{"o.yaml"})
}

func TestWordsInALanguage(t *testing.T) {
	schema, err := loadTranslated(`{slots: {
		size: {languages: {de: {synonyms: {large: [riesig]}}}}, brand: {languages: {de: {synonyms: {Acme: [Acme GmbH]}}}}}}`)
	require.NoError(t, err)
	shop, weather, austrian := schema.Services()[0], schema.Services()[1], language.MustParse("de-AT")
	size, brand := shop.Slots[0], shop.Slots[1]
	assert.Equal(t, runtime.ServiceWords{Name: "shop"}, shop.In(austrian))
	assert.Equal(t, runtime.IntentWords{Name: "Buy"}, shop.Intents[0].In(austrian))
	assert.Equal(t, []string{"Regen"}, weather.In(austrian).Cues)
	assert.Equal(t, "How big it is.", size.In(language.Und).Description)
	values := []normalizers.Term{{Name: "small"}, {Name: "large", Synonyms: []string{"groß", "riesig"}}}
	assert.Equal(t, runtime.SlotWords{Name: "Größe", Values: values}, size.In(austrian))

	read := func(slot *runtime.Slot, text string, tag language.Tag) string {
		v, err := slot.Parse(text, normalizers.Options{Language: tag})
		if err != nil {
			return ""
		}
		return v.Text()
	}
	assert.Equal(t, "large", read(size, "GROSS", austrian))
	assert.Empty(t, read(size, "big", austrian))
	assert.Empty(t, read(size, "groß", language.English))
	assert.Equal(t, "Acme", read(brand, "acme gmbh", austrian))
	assert.Equal(t, "Acme", read(brand, "acme ltd", austrian))
	_, err = size.Parse("large", normalizers.Options{Language: language.French})
	assert.ErrorIs(t, err, normalizers.ErrLanguage)
}

func TestFaultsOfLanguages(t *testing.T) {
	for overlay, want := range map[string]string{
		`{languages: {german: {name: Laden}}}`:                             `"german" is no language's code`,
		`{languages: {de-AT: {name: Laden}}}`:                              "with no region",
		`{languages: {de: {nmae: Laden}}}`:                                 `did you mean "name"`,
		`{languages: {de: {prompts: {greeting: "{sise}"}}}}`:               `did you mean "size"`,
		`{slots: {size: {languages: {es: {synonyms: {larg: [grande]}}}}}}`: `did you mean "large"`,
	} {
		_, err := loadTranslated(overlay)
		assert.ErrorContains(t, err, "o.yaml:1:")
		assert.ErrorContains(t, err, want)
	}
}
