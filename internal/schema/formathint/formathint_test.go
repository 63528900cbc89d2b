package formathint_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/schema/formathint"
)

func TestSuggest(t *testing.T) {
	for want, names := range map[string]string{
		"email":       "email customer_email emailAddress E-Mail EMAIL",
		"phone":       "phoneNumber phone2 contact-number home_phone mobile",
		"postcode":    "zip ZIPCode postal_code delivery-postcode",
		"code":        "booking_ref orderID promo_code tracking_number",
		"digits":      "pin card_number sort_code",
		"person_name": "full_name lastName surname account_holder_name",
		"address":     "delivery_address address streetAddress",
		"": `restaurant_name name email_subject ip_address IPv6Address phone_model has_email contact_by_phone
			country_code number_of_guests map_pin address_type _ 7`,
	} {
		for name := range strings.FieldsSeq(names) {
			format, ok := formathint.Suggest(name)
			assert.Equal(t, want, format, name)
			assert.Equal(t, want != "", ok, name)
		}
	}
}
