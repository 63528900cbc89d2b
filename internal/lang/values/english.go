package values

import "strings"

var english = newLanguage(englishSmallWords, englishNumbers, englishCalendar, englishClock, englishMoney, englishAnswers)

func englishSmallWords(l *language) {
	l.define(article, 0, "a an")
	l.define(the, 0, "the")
	l.define(and, 0, "and & plus")
	l.define(of, 0, "of")
	l.define(in, 0, "in")
	l.define(on, 0, "on")
	l.define(at, 0, "at @")
	l.define(forWord, 0, "for")
	l.define(filler, 0, `um umm uh uhh er erm hmm ah oh well so please pls plz thanks thank_you thx cheers sir maam madam actually just only
		then its it_is that_is thats make_it make_that lets_say lets_do lets_make_it id_like i_would_like i_want`)
	l.define(hedge, 0, `about around approximately approx roughly circa exactly precisely sharp ish or_so maybe perhaps
		probably preferably ideally say like i_think i_guess how_about what_about if_possible ok okay instead on_the_dot
		or_thereabouts total altogether`)
	l.define(function, 0, `a an and or but if as at in on to for from with without by of the this that is are was would will
		should could can works sounds suits i im id ill we it you they he she my our too also though because when not
		until till til through thru near itself sounds_good sounds_great that_works`)
}

func englishNumbers(l *language) {
	l.series(cardinal, 0, 1, "zero nought naught nil", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
		"ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
	l.series(tens, 20, 10, "twenty", "thirty", "forty fourty", "fifty", "sixty", "seventy", "eighty", "ninety ninty")
	l.define(oh, 0, "oh o zero nought naught")
	l.define(pair, 2, "couple pair")
	l.define(point, 0, "point dot")
	l.define(sign, -1, "minus negative")
	l.define(sign, 1, "plus")
	l.define(dividedBy, 0, "over divided_by")

	ordinals := l.series(ordinal, 1, 1, "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
		"tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth",
		"nineteenth", "twentieth")
	l.define(ordinalEnding, 0, "st nd rd th")
	denominators := map[string]int64{
		"thirtieth": 30, "fortieth": 40, "fiftieth": 50, "hundredth": 100, "thousandth": 1e3, "millionth": 1e6,
	}
	for i, name := range ordinals[2:] {
		denominators[name] = int64(i + 3)
	}
	for name, n := range denominators {
		l.define(ordinal|part, n, name)
		l.define(parts, n, name+"s")
	}
	l.define(part, 2, "half")
	l.define(parts, 2, "halves")
	l.define(part|parts, 4, "quarter qtr")
	l.define(parts, 4, "quarters")

	l.define(scale, dozen, "dozen dozens doz dozs dz dzs")
	l.define(cardinal, 13, "bakers_dozen a_bakers_dozen")
	l.define(scale, 100, "hundred")
	l.define(scale, 1e3, "thousand grand")
	l.define(scale, 1e5, "lakh lakhs lac")
	l.define(scale, 1e6, "million millions")
	l.define(scale, 1e7, "crore crores")
	l.define(scale, 1e9, "billion billions")
	l.define(scale, 1e12, "trillion trillions")
	l.define(plural, 0, "dozens dozs dzs lakhs millions crores billions trillions")
	l.define(homonym, 0, "grand")
	l.define(shortScale, 1e3, "k")
	l.define(shortScale, 1e6, "m mm mn mln mil")
	l.define(shortScale, 1e9, "b bn bln bil")
	l.define(shortScale, 1e12, "t tn tln")
}

func englishCalendar(l *language) {
	l.weekdays = l.series(weekday, 0, 1, "sunday sundays sun", "monday mondays mon", "tuesday tuesdays tue tues",
		"wednesday wednesdays wed weds wensday wednsday wendsday", "thursday thursdays thu thur thurs", "friday fridays fri", "saturday saturdays sat")
	l.months = l.series(month, 1, 1, "january jan", "february feb febuary", "march mar", "april apr", "may", "june jun", "july jul",
		"august aug", "september sep sept", "october oct", "november nov", "december dec")
	l.define(homonym, 0, "sun wed sat s d w y")
	l.define(plural, 0, `sundays mondays tuesdays wednesdays thursdays fridays saturdays
		seconds minutes hours days nights weeks fortnights months years decades`)

	l.series(namedDay, -1, 1, "yesterday", "today tonight tonite later_today earlier_today later_tonight this_day",
		"tomorrow tomorow tommorow tommorrow tmrw tmr tmw tomoz tmrrw tomorro", "overmorrow")
	l.define(holiday, 101, "new_years_day new_year_day")
	l.define(holiday, 214, "valentines_day valentines")
	l.define(holiday, 317, "st_patricks_day saint_patricks_day")
	l.define(holiday, 401, "april_fools april_fools_day")
	l.define(holiday, 1030, "halloween_eve")
	l.define(holiday, 1031, "halloween")
	l.define(holiday, 1224, "christmas_eve xmas_eve")
	l.define(holiday, 1225, "christmas christmas_day xmas xmas_day")
	l.define(holiday, 1226, "boxing_day")
	l.define(holiday, 1231, "new_years_eve")

	l.series(shift, -1, 1, "last previous", "this current", "next nxt")
	l.define(coming, 1, "coming upcoming this_coming this_upcoming")
	l.define(coming, -1, "past this_past")
	l.define(final, 0, "last final")
	l.define(relation, 1, "after from")
	l.define(relation, -1, "before prior_to")
	l.define(away, 1, "later hence from_now away")
	l.define(away, -1, "ago earlier back")
	l.define(now, 0, "now right_now")
	l.define(timeWord, 0, "time")

	l.define(unit, 1, "second seconds sec secs s")
	l.define(unit, minute, "minute minutes min mins m")
	l.define(unit, hour, "hour hours hr hrs h")
	l.define(unit, day, "day days d night nights")
	l.define(unit, week, "week weeks wk wks w")
	l.define(unit, 2*week, "fortnight fortnights")
	l.define(longUnit, 1, "month months mo mos mth mths")
	l.define(longUnit, 12, "year years yr yrs y")
	l.define(longUnit, 120, "decade decades")
	l.define(whole, 0, "all full whole entire another more extra")
}

func englishClock(l *language) {
	l.define(meridiem, 0, "am a_m a")
	l.define(meridiem, 12, "pm p_m p")
	l.define(period, int64(morning), "morning mornings morn breakfast early_morning mid_morning late_morning")
	l.define(period, int64(midday), "lunchtime lunch_time lunch")
	l.define(period, int64(afternoon), "afternoon afternoons arvo early_afternoon mid_afternoon late_afternoon")
	l.define(period, int64(evening), "evening evenings eve dinnertime dinner_time early_evening late_evening")
	l.define(period, int64(night), "night nights nite tonight tonite late_night")
	l.define(namedTime, 12, "noon noonish midday mid_day high_noon")
	l.define(namedTime, 0, "midnight mid_night")
	l.define(oclock, 0, "oclock o_clock")
	l.define(hourMark, 0, "h hrs hours")
	l.define(pastOrTo, 1, "past after")
	l.define(pastOrTo, -1, "to till til before")
	l.define(timeCue, 0, "at @ around about by after before until till til")
}

func englishMoney(l *language) {
	const dollars = "USD CAD AUD NZD SGD HKD TWD JMD"
	l.defineCurrency(currency, "$", true, dollars+" MXN ARS CLP COP BRL")
	l.defineCurrency(currency, "dollar dollars buck bucks", true, dollars)
	l.defineCurrency(currency, "£ pound pounds", true, "GBP EGP")
	l.defineCurrency(currency, "quid sterling pound_sterling pounds_sterling", true, "GBP")
	l.defineCurrency(currency, "€ euro euros", true, "EUR")
	l.defineCurrency(currency, "¥", true, "JPY CNY")
	l.defineCurrency(currency, "yen", true, "JPY")
	l.defineCurrency(currency, "yuan renminbi rmb", true, "CNY")
	l.defineCurrency(currency, "₹ rupee rupees rs", true, "INR PKR LKR NPR")
	l.defineCurrency(currency, "franc francs", true, "CHF XOF XAF")
	l.defineCurrency(currency, "₩ won", true, "KRW")
	l.defineCurrency(currency, "₽ rouble roubles ruble rubles", true, "RUB BYN")
	l.defineCurrency(currency, "₺ lira", true, "TRY")
	l.defineCurrency(currency, "₪ shekel shekels", true, "ILS")
	l.defineCurrency(currency, "₴ hryvnia hryvnias", true, "UAH")
	l.defineCurrency(currency, "₦ naira", true, "NGN")
	l.defineCurrency(currency, "₫ dong", true, "VND")
	l.defineCurrency(currency, "฿ baht", true, "THB")
	l.defineCurrency(currency, "reais", true, "BRL")
	l.defineCurrency(currency, "rand", true, "ZAR")
	l.defineCurrency(currency, "zloty zlotys", true, "PLN")
	l.defineCurrency(currency, "ringgit", true, "MYR")
	l.defineCurrency(currency, "rupiah", true, "IDR")
	l.defineCurrency(currency, "dirham dirhams", true, "AED MAD")
	l.defineCurrency(currency, "peso pesos", false, "MXN ARS CLP COP PHP")
	l.defineCurrency(currency, "kr krona kronor krone kroner", false, "SEK NOK DKK ISK")
	l.defineCurrency(currency, "riyal riyals", false, "SAR QAR")
	l.defineCurrency(currency, "dinar dinars", false, "KWD JOD BHD IQD RSD")
	l.defineCurrency(subunit, "cent cents ¢ c", true, dollars+" EUR ZAR")
	l.defineCurrency(subunit, "eurocent eurocents euro_cent euro_cents", true, "EUR")
	l.defineCurrency(subunit, "paisa paise", true, "INR PKR NPR")
	l.defineCurrency(subunit, "pence penny pennies p", true, "GBP")
	l.commonCodes = strings.Fields(`USD EUR GBP JPY CNY INR CAD AUD NZD CHF SGD HKD TWD SEK NOK DKK PLN CZK HUF MXN BRL ZAR
		KRW THB MYR IDR VND ILS AED SAR QAR KWD EGP NGN UAH PKR`)

	for _, r := range [][2]string{
		{"US", "us u_s american united_states"}, {"CA", "c ca can canadian"}, {"AU", "a au australian aussie"},
		{"NZ", "nz new_zealand"}, {"SG", "s sg singapore"}, {"HK", "hk hong_kong"}, {"TW", "nt taiwan new_taiwan"},
		{"GB", "british uk"}, {"EG", "egyptian"}, {"JP", "jp japanese"}, {"CN", "cn chinese"}, {"IN", "indian"},
		{"PK", "pakistani"}, {"CH", "swiss"}, {"KR", "korean"}, {"RU", "russian"}, {"TR", "turkish"}, {"BR", "r brazilian"},
		{"MX", "mx mexican"}, {"AR", "argentine"}, {"CL", "chilean"}, {"CO", "colombian"}, {"PH", "philippine"},
		{"SE", "swedish"}, {"NO", "norwegian"}, {"DK", "danish"}, {"SA", "saudi"}, {"KW", "kuwaiti"},
	} {
		l.defineRegion(r[0], r[1])
	}
}

func englishAnswers(l *language) {
	l.define(answer, 1, `yes yeah yea yeh yep yup ya aye y sure ok okay alright all_right true correct right affirmative
		absolutely definitely certainly indeed exactly agreed fine of_course for_sure sure_thing why_not go_ahead please_do
		sounds_good sounds_great that_works uh_huh i_do it_is_correct o_k okey yessir mhm mm_hmm you_bet by_all_means
		works_for_me that_works_for_me 👍`)
	l.define(answer, 0, `no nope nah naw nay n false incorrect wrong negative never no_way not_really not_at_all not_right
		not_correct not_true not_ok not_okay absolutely_not definitely_not certainly_not of_course_not id_rather_not
		not_alright not_all_right isnt_right isnt_correct that_isnt_right that_isnt_correct isnt_ok isnt_okay i_do_not i_dont
		i_dont_think_so not_quite it_isnt uh_uh 👎`)
	l.define(function, 0, "i_do_like i_dont_like i_do_not_like") // no answer, then a hedge
	l.define(homonym, 0, `y ya sure true correct right absolutely definitely certainly indeed exactly agreed fine i_do
		no n false wrong negative never i_do_not i_dont not_quite it_isnt`)
}
