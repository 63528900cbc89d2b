package model

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/dstgen/dstgen/runtime"
)

func (t *turn) gatherAdjustment(s *slot, h runtime.Hypothesis) {
	base, hasBase := t.valueToAdjust(s)
	if hasBase {
		v, err := s.Decode(adjusted(s.Type, base.value.Text(), h.Adjustment()))
		if err == nil && t.fitsToday(s.Slot, v) {
			b := belief{status: runtime.Set, value: v, confidence: min(base.confidence, h.Confidence())}
			t.propose(s, proposal{belief: b, cause: runtime.CauseAdjustment})
			return
		}
	}
	t.about(s).isUnclear = true
}

// valueToAdjust returns what the slot holds, or else what the bot suggested, or else a default.
func (t *turn) valueToAdjust(s *slot) (_ belief, ok bool) {
	hasSuggestion := (s.isReadBack || s.isOnOffer || s.isHeldOver) && s.mention.isSet()
	intent := t.current(s.Service())
	switch {
	case s.held.isSet():
		isJustSuggested := hasSuggestion && (s.isReadBack || s.isJustOffered)
		return s.held, !isJustSuggested || (s.mention.isSame(s.held) && !s.hasSeveral)
	case hasSuggestion:
		hasRecord := s.list == nil || s.recordIndex() < s.list.records
		return s.mention.withConfidence(1), hasRecord && !s.hasSeveral
	case intent == nil:
		return belief{}, false
	default:
		v, hasDefault := intent.Default(s.Slot)
		return belief{value: v, confidence: s.threshold * DoubtfulShare}, hasDefault
	}
}

// noValue is the canonical text of no value that can be adjusted.
const noValue = "?"

// adjusted adds an amount to a value, or to each end of a range. All are in canonical text.
func adjusted(t runtime.Type, text, amount string) string {
	if from, to, isRange := strings.Cut(text, ".."); isRange {
		return adjusted(t, from, amount) + ".." + adjusted(t, to, amount)
	}
	switch {
	case text == "":
		return ""
	case t == runtime.TypeDate:
		day, _ := time.Parse(time.DateOnly, text)
		days, _ := strconv.Atoi(amount)
		return day.AddDate(0, 0, days).Format(time.DateOnly)
	case t == runtime.TypeTime:
		return adjustedTime(text, amount)
	case t == runtime.TypeNumber:
		const sureDigits = 15
		a, _ := strconv.ParseFloat(text, 64)
		b, _ := strconv.ParseFloat(amount, 64)
		sum, _ := strconv.ParseFloat(strconv.FormatFloat(a+b, 'g', sureDigits, 64), 64)
		return strconv.FormatFloat(sum, 'f', -1, 64)
	default:
		return exactSum(text, amount)
	}
}

func adjustedTime(text, seconds string) string {
	const sixty = 60
	hours, minutes, _ := strings.Cut(text, ":")
	h, _ := strconv.Atoi(hours)
	m, _ := strconv.Atoi(minutes)
	by, _ := strconv.Atoi(seconds)
	sum := h*sixty + m + by/sixty
	if by%sixty != 0 || sum < 0 {
		return noValue
	}
	return fmt.Sprintf("%02d:%02d", sum/sixty, sum%sixty)
}

// exactSum adds two decimals, which may have currencies. An amount without one fits any.
func exactSum(text, amount string) string {
	digits, currency, _ := strings.Cut(text, " ")
	added, addedCurrency, _ := strings.Cut(amount, " ")
	if addedCurrency != "" && addedCurrency != currency {
		return noValue
	}
	sum, _ := new(big.Rat).SetString(digits)
	by, _ := new(big.Rat).SetString(added)
	decimals, _ := sum.Add(sum, by).FloatPrec()
	return strings.TrimSpace(sum.FloatString(decimals) + " " + currency)
}
