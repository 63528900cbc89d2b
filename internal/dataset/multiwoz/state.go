package multiwoz

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// Slots map a domain's normalised slots to their normalised values.
type Slots map[string]string

// A State lists its domains in the order written, which breaks ties when the
// active domain is estimated.
type State []frame

type frame struct {
	domain string
	slots  Slots
}

// Of returns a domain's slots, or nil if the state lacks the domain.
func (s State) Of(domain string) Slots {
	for _, f := range s {
		if f.domain == domain {
			return f.slots
		}
	}
	return nil
}

// UnmarshalJSON reads {"hotel": {"area": "north"}} or {"hotel-area": "north"}.
func (s *State) UnmarshalJSON(data []byte) error {
	*s = State{}
	if isNull(data) || string(data) == "[]" {
		return nil
	}
	if data[0] != '{' {
		return errors.New("the state isn't an object of domains")
	}
	return eachMember(data, func(key string, raw json.RawMessage) error {
		var value any
		if err := json.Unmarshal(raw, &value); err != nil || value == nil {
			return err
		}
		domain, slot, flat := strings.Cut(domainName(key), "-")
		members, nested := value.(map[string]any)
		if flat {
			members = map[string]any{slot: value}
		} else if !nested && string(raw) != "[]" {
			return fmt.Errorf("the state of %s isn't an object of slots", spelling.Quote(key))
		}
		slots := s.Of(domain)
		if slots == nil {
			slots = Slots{}
			*s = append(*s, frame{domain, slots})
		}
		return slots.add(domain, members)
	})
}

func isNull(data []byte) bool { return len(data) == 0 || string(data) == "null" }

func (s Slots) add(domain string, members map[string]any) error {
	for key, value := range members {
		slot := slotName(strings.TrimPrefix(fold(key), domain+"-"))
		isPart := slot == "semi" || slot == "book" // MultiWOZ 2.1 groups a domain's slots in these two parts.
		if group, ok := value.(map[string]any); ok && isPart {
			delete(group, "booked")
			if err := s.add(domain, group); err != nil {
				return err
			}
			continue
		}
		text, ok := valueText(value)
		if !ok {
			return fmt.Errorf("the value of %s is an object: make it a string", spelling.Quote(domain+" "+key))
		}
		text = fold(text)
		if text != "" {
			s[slot] = slotValue(slot, text)
		}
	}
	return nil
}

func valueText(value any) (text string, ok bool) {
	switch v := value.(type) {
	case nil:
		return "", true
	case string:
		return v, true
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64), true
	case bool:
		if v {
			return "yes", true
		}
		return "no", true
	case []any: // MultiWOZ 2.2 lists a value's spellings.
		if len(v) == 0 {
			return "", true
		}
		return valueText(v[0])
	}
	return "", false
}

func domainName(text string) string { return strings.Trim(fold(text), "[]") }

var separators = strings.NewReplacer(" ", "", "_", "", "-", "")

func slotName(text string) string {
	switch slot := separators.Replace(fold(text)); slot {
	case "arriveby":
		return "arrive"
	case "leaveat":
		return "leave"
	default:
		return slot
	}
}

var nameSpacing = strings.NewReplacer(" & ", " and ", "&", " and ", " '", "'")

// slotValue gives a folded value the database's spelling.
func slotValue(slot, value string) string {
	switch slot {
	case "name", "departure", "destination":
		return nameSpacing.Replace(value)
	case "arrive", "leave", "time":
		return clockTime(value)
	case "parking", "internet":
		if value == "free" {
			return "yes"
		}
	case "type":
		switch value {
		case "guest house", "night club", "swimming pool":
			return strings.ReplaceAll(value, " ", "")
		case "mutliple sports": // MultiWOZ's own labels have this slip.
			return "multiple sports"
		}
	}
	return value
}

func isDontCare(value string) bool {
	switch value {
	case "dontcare", "dont care", "don't care", "do n't care", "do not care", "not mentioned":
		return true
	}
	return false
}

var (
	clock      = regexp.MustCompile(`^(?:by|after)?(\d\d?)(?::?(\d\d))?(?:([ap])\.?m)?[.,?]?$`)
	partsOfDay = map[string]string{"morning": "08:00", "noon": "12:00", "lunch": "12:00", "afternoon": "13:00"}
)

// clockTime returns a time as HH:MM, and any other text as it is. It reads less
// than package normalizers, which would credit times that the standard doesn't.
func clockTime(text string) string {
	if _, ok := minutes(text); ok && len(text) == len("HH:MM") {
		return text
	}
	if time, ok := partsOfDay[text]; ok {
		return time
	}
	m := clock.FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	if m == nil {
		return text
	}
	hourText, minuteText, halfOfDay := m[1], m[2], m[3]
	hour, _ := strconv.Atoi(hourText)
	minute, _ := strconv.Atoi(minuteText)
	if halfOfDay == "p" && hour < 12 {
		hour += 12
	}
	return fmt.Sprintf("%02d:%02d", hour, minute)
}

// minutes reads the HH:MM that text starts with. The hour may be past 23.
func minutes(text string) (n int, ok bool) {
	if len(text) < len("HH:MM") || text[len("HH")] != ':' {
		return 0, false
	}
	hour, hasHour := twoDigits(text)
	minute, hasMinute := twoDigits(text[len("HH:"):])
	if !hasHour || !hasMinute {
		return 0, false
	}
	return 60*hour + minute, true
}

// twoDigits reads the first two bytes of text as a number.
func twoDigits(text string) (n int, ok bool) {
	return 10*int(text[0]-'0') + int(text[1]-'0'), isDigit(text[0]) && isDigit(text[1])
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
