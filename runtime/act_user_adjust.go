package runtime

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dstgen/dstgen/normalizers"
)

// CanAdjust reports whether the slot holds one number, amount, date, time or
// duration, or a range of dates or times.
func (s *Slot) CanAdjust() bool {
	if s.Range {
		return s.Type == TypeDate || s.Type == TypeTime
	}
	return s.Type.Ordered() && s.MaxItems == 0
}

// AdjustText says that the slot's value should change by a signed amount: "2" for "two
// more", or "-1800" for "half an hour earlier". The amount is in canonical text. It
// counts days for a date, and seconds for a time or a duration.
//
// It changes the value that the slot holds; or else the one that the bot has suggested,
// or the intent's default. The result is no surer than that was. If there is no such
// value, or the slot doesn't take the result, the next step asks again. Options.Now is
// for bounds that count from today.
//
// With an error, AdjustText returns [Slot.Unclear].
func (s *Slot) AdjustText(amount string, options normalizers.Options, confidence float32) (Hypothesis, error) {
	if !s.CanAdjust() {
		return s.Unclear(), fmt.Errorf("%s: %w", s.key, errNotAdjustable)
	}
	by, err := s.decodeAmount(strings.TrimPrefix(strings.TrimSpace(amount), "+"))
	if err != nil {
		return s.Unclear(), fmt.Errorf("%s: %w: expected a signed %s", s.key, ErrValue, amountNames[s.Type])
	}
	h := s.adjust(by, confidence)
	if s.minDays.Valid || s.maxDays.Valid {
		if options.Now.IsZero() {
			return s.Unclear(), fmt.Errorf("%s: %w", s.key, errNoClock)
		}
		h.value.number |= dayOf(options.Now) << todayShift
	}
	return h, nil
}

var errNotAdjustable = fmt.Errorf("%w: only a number, an amount, a date, a time or a duration can be adjusted", ErrValue)

var amountNames = [len(types)]string{
	TypeInt:      "whole number, such as -2",
	TypeNumber:   "number, such as -2.5",
	TypeMoney:    "amount, such as -2.50",
	TypeDate:     "number of days, such as -2",
	TypeTime:     "number of seconds, such as -1800",
	TypeDuration: "number of seconds, such as -1800",
}

func (s *Slot) decodeAmount(text string) (scalar, error) {
	if s.Type == TypeNumber || s.Type == TypeMoney {
		return s.info.decode(s, text)
	}
	n, err := strconv.ParseInt(text, 10, 64)
	return scalar{number: n}, err
}

// The days of a date's adjustment take the lower half of its number. The upper half
// has the day of speaking if the slot's bounds count from it, and is otherwise zero.
const todayShift = 32

func (s *Slot) adjust(by scalar, confidence float32) (h Hypothesis) {
	h.set(s, UserAdjust, confidence)
	h.value = by
	if s.Type == TypeDate {
		days := int32(max(math.MinInt32, min(by.number, math.MaxInt32)))
		h.value.number = int64(uint32(days))
	}
	isNumber := s.Type != TypeNumber || s.Type.info().isWithinLimits(s, by)
	if !s.CanAdjust() || !isNumber {
		h.markFaulty()
	}
	return h
}

// amount returns what an adjustment adds.
func (h *Hypothesis) amount() scalar {
	if h.Slot().Type == TypeDate {
		return scalar{number: int64(int32(h.value.number))}
	}
	return h.value
}

// Adjustment returns the amount of an adjustment, as [Slot.AdjustText] takes it, or "".
func (h Hypothesis) Adjustment() string {
	if h.Kind() != UserAdjust {
		return ""
	}
	if slot := h.Slot(); slot.Type == TypeNumber || slot.Type == TypeMoney {
		return slot.info.text(slot, h.value)
	}
	return strconv.FormatInt(h.amount().number, 10)
}

// These three are functions, and not methods of Key, so that adjusting a text or an enum doesn't compile.

// Adjust says that a number or an amount should change by another: "two more". See [Slot.AdjustText].
func Adjust[S any, T int | float64 | normalizers.Money](key *Key[S, T], by T, confidence float32) HypothesisFor[S] {
	return HypothesisFor[S]{key.slot.adjust(key.codec.encode(key.slot, by), confidence)}
}

// AdjustDate says that a date, or a range of them, should move by some days. See [Slot.AdjustText].
func AdjustDate[S any, T normalizers.Date | normalizers.Range[normalizers.Date]](
	key *Key[S, T], days int, confidence float32,
) HypothesisFor[S] {
	return HypothesisFor[S]{key.slot.adjust(scalar{number: int64(days)}, confidence)}
}

// AdjustTime says that a time, a range of times or a duration should change by a duration. See [Slot.AdjustText].
func AdjustTime[S any, T normalizers.Time | normalizers.Range[normalizers.Time] | normalizers.Duration](
	key *Key[S, T], by time.Duration, confidence float32,
) HypothesisFor[S] {
	return HypothesisFor[S]{key.slot.adjust(scalar{number: int64(by / time.Second)}, confidence)}
}
