package en

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

// stem takes off one ending, and then what changes before an ending: "chang" of "change", "big" of "biggest".
func stem(word string) string {
	const shortest = 3
	for _, ending := range [...]string{"ally", "iest", "ies", "ied", "ing", "est", "ed", "es", "al", "ly", "s"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= shortest {
			word = rest
			break
		}
	}
	last := len(word) - 1
	if last >= shortest && (word[last] == word[last-1] || word[last] == 'y' || word[last] == 'e' && last > shortest) {
		return word[:last]
	}
	return word
}

// variantEndings stand for one another at the end of a word.
var variantEndings = [...][2]string{
	{"our", "or"}, {"ise", "ize"}, {"ised", "ized"}, {"isation", "ization"}, {"tre", "ter"}, {"ogue", "og"},
	{"ies", "y"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"},
}

func variants(word string) (all []string) {
	const shortestRest = 3 // so "four" isn't "for"
	for _, pair := range variantEndings {
		for i, ending := range pair {
			if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= shortestRest {
				all = append(all, rest+pair[1-i])
			}
		}
	}
	return append(all, misdoubled(word)...)
}

// misdoubled returns a long word with one consonant wrongly doubled or left single: "lillies", "brocoli".
func misdoubled(word string) (all []string) {
	const shortest = 6 // so "diner" isn't "dinner"
	for i := 1; i < len(word)-1 && len(word) >= shortest; i++ {
		switch {
		case !strings.ContainsRune("clmnprst", rune(word[i])) || word[i] == word[i-1]:
		case word[i] != word[i+1]:
			all = append(all, word[:i+1]+word[i:])
		case len(word) > shortest:
			all = append(all, word[:i]+word[i+1:])
		}
	}
	return all
}

var equivalents = []lang.Equivalent{
	// Sizes and levels
	{Names: list{"small"}, Hints: list{"little", "tiny", "mini", "petite", "compact", "smaller"}},
	{
		Names: list{"medium"},
		Hints: list{
			"mid", "middle", "regular", "average", "normal", "moderate", "in between", "midsize", "mid sized",
		},
	},
	{Names: list{"large", "big"}, Hints: list{"huge", "bigger", "larger", "biggest", "massive", "giant"}},
	{Names: list{"extra large", "xl", "x large"}},
	{Names: list{"extra small", "xs"}},
	{Names: list{"low"}, Hints: list{"minor", "slight", "not urgent", "no rush", "no hurry", "lowest"}},
	{Names: list{"high"}, Hints: list{"major", "serious", "severe", "urgent", "important"}},
	{
		Names: list{"urgent", "emergency"},
		Signs: list{"urgently"},
		Hints: list{
			"asap", "as soon as possible", "right away", "immediately", "critical", "straight away",
		},
	},
	{Names: list{"standard", "regular", "normal"}, Hints: list{"ordinary", "usual", "basic", "routine"}},
	{Names: list{"basic"}, Hints: list{"simple", "entry level", "essential", "cheapest"}},
	{Names: list{"premium", "deluxe", "luxury"}, Hints: list{"top", "fancy", "high end"}},
	{Names: list{"express", "expedited"}, Hints: list{"fast", "quick", "rush", "speedy", "next day"}},
	{
		Names: list{"cheap", "inexpensive"},
		Signs: list{
			"affordable", "low cost", "low price", "low priced", "lower priced", "cheaply", "cheapest", "cheaper", "on a budget",
			"least expensive", "economical", "bargain", "budget friendly",
		},
		Hints: list{"budget", "low"},
	},
	{
		Names: list{"expensive", "pricey"},
		Signs: list{
			"upscale", "upmarket", "high end", "high priced", "high class", "expensively", "fine dining", "luxurious", "costly", "posh",
		},
		Hints: list{"fancy", "high"},
	},
	{
		Names: list{"moderate"},
		Signs: list{
			"mid range", "midrange", "mid price", "mid priced", "medium price", "medium priced", "average price", "average priced",
			"moderately", "reasonably priced", "reasonable price", "reasonable priced",
		},
		Hints: list{"medium", "average", "middle", "reasonable"},
	},
	{Names: list{"barbecue", "barbeque", "bbq"}},
	{
		Names: list{"beginner", "novice"},
		Signs: list{"newbie"},
		Hints: list{"new to", "just starting", "starting out", "from scratch", "basic"},
	},
	{Names: list{"intermediate"}, Hints: list{"middling", "average", "in between", "middle"}},
	{Names: list{"advanced", "expert"}, Hints: list{"experienced", "fluent", "proficient"}},
	{Names: list{"mild"}, Hints: list{"gentle", "slight", "not spicy"}},
	{Names: list{"spicy"}, Hints: list{"hot", "fiery"}},

	// Paying
	{Names: list{"card"}, Signs: list{"visa", "mastercard", "amex"}, Hints: list{"debit", "credit", "contactless", "plastic"}},
	{Names: list{"credit card"}, Signs: list{"amex"}, Hints: list{"visa", "mastercard"}},
	{Names: list{"cash"}, Hints: list{"notes", "coins", "banknotes"}},
	{Names: list{"bank transfer", "wire transfer", "transfer"}, Signs: list{"bacs"}, Hints: list{"wire", "online banking"}},
	{Names: list{"cheque", "check"}},
	{Names: list{"direct debit"}, Hints: list{"autopay", "auto pay", "dd"}},
	{Names: list{"checking", "chequing", "current account"}},
	{Names: list{"refund", "money back"}, Signs: list{"reimbursement"}, Hints: list{"reimburse"}},
	{Names: list{"exchange", "replacement"}, Hints: list{"swap", "replace"}},

	// How often and when
	{Names: list{"daily", "every day"}, Signs: list{"each day", "once a day", "per day"}},
	{Names: list{"weekly", "every week"}, Signs: list{"each week", "once a week"}, Hints: list{"per week", "week"}},
	{
		Names: list{"fortnightly", "biweekly", "every two weeks", "every other week"},
		Signs: list{"every fortnight", "every 2 weeks"},
	},
	{
		Names: list{"monthly", "every month"},
		Signs: list{"each month", "once a month"},
		Hints: list{"per month", "month", "month to month"},
	},
	{Names: list{"quarterly", "every quarter"}, Signs: list{"every three months", "every 3 months"}},
	{
		Names: list{"yearly", "annual", "annually", "every year"},
		Signs: list{"once a year"},
		Hints: list{"per year", "year", "12 months", "twelve months"},
	},
	{Names: list{"once", "one off", "one time"}, Signs: list{"just once", "just the once"}, Hints: list{"single"}},
	{Names: list{"morning"}, Hints: list{"am", "before noon", "before lunch", "first thing", "early"}},
	{Names: list{"afternoon"}, Hints: list{"after lunch"}},
	{Names: list{"evening"}, Hints: list{"after work", "night", "tonight"}},
	{Names: list{"weekday"}, Signs: list{"during the week", "midweek"}},
	{Names: list{"weekend"}, Hints: list{"saturday", "sunday"}},
	{Names: list{"autumn", "fall"}},

	// Animals
	{
		Names: list{"dog"},
		Signs: list{
			"puppy", "pup", "doggy", "doggie", "labrador", "spaniel", "terrier", "poodle", "collie",
			"retriever", "beagle", "bulldog", "pug", "dachshund", "greyhound", "husky", "german shepherd",
			"chihuahua", "cockapoo", "rottweiler",
		},
		Hints: list{"lab", "canine", "pooch", "hound"},
	},
	{Names: list{"cat"}, Signs: list{"kitten", "kitty", "tabby", "moggy"}, Hints: list{"feline", "siamese", "persian"}},
	{Names: list{"rabbit", "bunny"}},
	{
		Names: list{"bird"},
		Signs: list{"parrot", "budgie", "budgerigar", "canary", "cockatiel", "parakeet"},
		Hints: list{"hen", "finch"},
	},
	{Names: list{"horse"}, Signs: list{"pony", "mare", "foal", "stallion"}},
	{Names: list{"fish"}, Signs: list{"goldfish"}, Hints: list{"salmon", "cod", "tuna", "trout", "haddock"}},
	{Names: list{"reptile"}, Signs: list{"snake", "lizard", "gecko", "tortoise"}, Hints: list{"turtle"}},

	// Getting about
	{
		Names: list{"car", "automobile"},
		Signs: list{"hatchback", "sedan"},
		Hints: list{"saloon", "suv", "estate", "driving", "drive"},
	},
	{Names: list{"motorbike", "motorcycle"}, Signs: list{"moped"}, Hints: list{"scooter", "bike"}},
	{Names: list{"bicycle", "bike", "pushbike"}, Hints: list{"cycle", "cycling"}},
	{Names: list{"truck", "lorry"}, Signs: list{"hgv"}, Hints: list{"pickup"}},
	{Names: list{"van"}, Signs: list{"minivan"}, Hints: list{"transit"}},
	{Names: list{"motorhome", "campervan", "camper", "rv"}},
	{Names: list{"bus", "coach"}},
	{Names: list{"train", "rail"}, Hints: list{"railway"}},
	{Names: list{"plane", "flight", "air"}, Hints: list{"fly", "flying"}},
	{Names: list{"taxi", "cab"}},
	{Names: list{"foot", "on foot", "foot passenger", "walk", "walking", "pedestrian"}, Hints: list{"no car", "no vehicle"}},
	{Names: list{"one way", "single"}},
	{Names: list{"round trip", "return"}, Hints: list{"both ways", "there and back"}},
	{Names: list{"economy"}, Hints: list{"coach", "standard class"}},
	{Names: list{"petrol", "gasoline"}, Signs: list{"unleaded"}, Hints: list{"gas"}},
	{Names: list{"electric"}, Hints: list{"ev", "battery"}},
	{Names: list{"automatic"}, Hints: list{"auto"}},
	{Names: list{"manual"}, Signs: list{"stick shift"}, Hints: list{"stick"}},
	{Names: list{"tyre", "tire"}, Signs: list{"puncture"}},
	{Names: list{"windscreen", "windshield"}},

	// Homes
	{Names: list{"flat", "apartment"}, Signs: list{"condo"}, Hints: list{"studio", "maisonette"}},
	{Names: list{"house"}, Signs: list{"bungalow", "townhouse"}, Hints: list{"cottage", "detached", "semi", "terraced"}},
	{Names: list{"garden", "yard"}, Signs: list{"backyard"}},
	{Names: list{"bathroom"}, Signs: list{"restroom", "washroom"}, Hints: list{"toilet", "loo"}},
	{Names: list{"living room", "lounge", "sitting room"}, Hints: list{"front room"}},
	{Names: list{"lift", "elevator"}},
	{Names: list{"fridge", "refrigerator"}},
	{Names: list{"washing machine", "washer"}},
	{Names: list{"tv", "television", "telly"}},
	{Names: list{"rubbish", "trash", "garbage", "waste"}, Hints: list{"bins", "refuse"}},
	{Names: list{"indoor", "indoors", "inside"}},
	{Names: list{"outdoor", "outdoors", "outside"}, Hints: list{"terrace", "patio"}},
	{Names: list{"owner", "homeowner"}, Hints: list{"own", "bought"}},
	{Names: list{"tenant", "renter"}, Hints: list{"rent", "renting"}},
	{Names: list{"resident", "residential"}, Hints: list{"live here", "live there"}},
	{Names: list{"business", "commercial"}, Hints: list{"company", "work", "office", "trade"}},
	{Names: list{"personal", "private"}},

	// Getting in touch, and getting things
	{Names: list{"phone", "telephone", "phone call"}, Hints: list{"call", "ring", "mobile"}},
	{Names: list{"text", "sms", "text message"}},
	{Names: list{"email"}, Signs: list{"e mail"}},
	{Names: list{"post", "mail"}, Hints: list{"letter"}},
	{
		Names: list{"online", "remote", "virtual"},
		Signs: list{"remotely", "virtually", "zoom"},
		Hints: list{"video", "video call", "teams", "skype"},
	},
	{Names: list{"in person", "face to face"}, Signs: list{"f2f"}, Hints: list{"on site", "at home", "come in"}},
	{Names: list{"delivery"}, Hints: list{"deliver", "bring", "ship", "send"}},
	{Names: list{"collection", "pickup", "pick up", "collect"}, Hints: list{"takeaway", "come and get", "fetch"}},
	{Names: list{"takeaway", "takeout", "to go"}},
	{Names: list{"dine in", "eat in"}, Hints: list{"for here", "sit in"}},
	{Names: list{"mobile", "cellphone", "cell phone", "mobile phone"}, Signs: list{"smartphone", "iphone"}, Hints: list{"cell"}},
	{Names: list{"laptop"}, Signs: list{"macbook"}, Hints: list{"notebook"}},
	{Names: list{"computer", "pc"}, Hints: list{"desktop", "laptop"}},
	{Names: list{"internet", "broadband"}, Hints: list{"wifi"}},
	{Names: list{"fibre", "fiber"}, Hints: list{"fttp"}},

	// Meals
	{Names: list{"breakfast"}, Signs: list{"brekkie"}},
	{Names: list{"lunch"}, Signs: list{"lunchtime"}, Hints: list{"midday"}},
	{Names: list{"dinner", "supper"}, Signs: list{"evening meal"}},
	{Names: list{"dessert", "pudding"}, Hints: list{"sweet"}},
	{Names: list{"starter", "appetizer", "appetiser"}},
	{Names: list{"vegetarian", "veggie"}, Hints: list{"no meat", "meat free", "meatless"}},
	{Names: list{"vegan"}, Signs: list{"plant based"}},
	{Names: list{"gluten free"}, Signs: list{"coeliac", "celiac"}, Hints: list{"gf", "no gluten"}},
	{Names: list{"beef"}, Hints: list{"steak"}},
	{Names: list{"sparkling", "fizzy", "carbonated"}},

	// People and services
	{Names: list{"child", "kid"}, Hints: list{"children", "junior", "toddler"}},
	{Names: list{"adult"}, Signs: list{"grown up"}},
	{Names: list{"senior", "pensioner"}, Hints: list{"retired", "oap"}},
	{Names: list{"male", "man"}, Hints: list{"boy", "men", "gent", "guy"}},
	{Names: list{"female", "woman"}, Hints: list{"girl", "women", "lady"}},
	{Names: list{"doctor", "physician", "gp"}},
	{Names: list{"haircut", "cut", "hair cut"}, Signs: list{"trim"}},
	{Names: list{"colour", "color"}, Signs: list{"dye"}, Hints: list{"tint", "dyed"}},
	{Names: list{"manicure"}, Hints: list{"nails", "mani"}},
	{Names: list{"pedicure"}, Hints: list{"pedi", "toes"}},
	{
		Names: list{"vaccination", "vaccine"},
		Signs: list{"jab", "booster", "immunisation", "immunization"},
		Hints: list{"shots", "injection"},
	},
	{Names: list{"checkup", "check up"}, Hints: list{"exam", "examination", "once over"}},
	{Names: list{"maths", "math", "mathematics"}, Signs: list{"algebra", "calculus", "geometry", "arithmetic"}},
	{Names: list{"repair"}, Hints: list{"fix", "mend", "broken"}},
	{Names: list{"installation", "install"}, Hints: list{"fit", "set up"}},
	{Names: list{"billing"}, Hints: list{"bill", "invoice", "charge", "payment", "overcharged"}},
	{Names: list{"technical"}, Hints: list{"tech"}},

	// Mishaps
	{
		Names: list{"theft"},
		Signs: list{
			"stolen", "burgled", "burglary", "robbed", "robbery", "mugged", "stole", "thief", "thieves",
		},
		Hints: list{"break in", "broke in", "broken into", "nicked", "pinched"},
	},
	{Names: list{"fire"}, Signs: list{"blaze"}, Hints: list{"burnt", "burned", "smoke", "flames"}},
	{Names: list{"flood", "flooding", "water damage"}, Signs: list{"flooded"}, Hints: list{"leak", "burst pipe", "pipe burst"}},
	{Names: list{"storm"}, Signs: list{"gale", "hurricane"}, Hints: list{"wind", "hail", "lightning"}},
	{Names: list{"accident", "accidental damage", "collision"}, Hints: list{"crash", "by mistake", "accidentally"}},
	{Names: list{"lost", "loss"}, Hints: list{"missing", "misplaced"}},
	{Names: list{"damaged", "broken"}, Hints: list{"cracked", "smashed"}},
	{Names: list{"faulty", "defective"}, Hints: list{"not working", "doesnt work", "stopped working"}},

	// Spellings that no rule gives
	{Names: list{"grey", "gray"}},
	{Names: list{"jewellery", "jewelry"}},
	{Names: list{"aluminium", "aluminum"}},
	{Names: list{"programme", "program"}},
	{Names: list{"licence", "license"}},
	{Names: list{"doughnut", "donut"}},
	{Names: list{"yoghurt", "yogurt"}},
	{Names: list{"chilli", "chili"}},
}
