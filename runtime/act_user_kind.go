package runtime

import "github.com/dstgen/dstgen/internal/enum"

// A UserKind says which method made a [Hypothesis]. More may be added.
type UserKind uint8

// The kinds of hypothesis.
const (
	UserInform UserKind = iota + 1
	UserDeny
	UserDontCare
	UserUnknown
	UserRequest
	UserSameAs
	UserUnclear
	UserYes
	UserNo
	UserSelect
	UserStart
	UserCancel
	UserRemove
	UserAdd
	UserAdjust
	UserRepeat
	UserHelp
	UserSkip
	UserRestart
	UserBack
	UserHandover
	UserCourtesy

	userKindCount = iota + 1
)

// A subject is what an act or a step names.
type subject uint8

const (
	aboutNothing subject = iota
	aboutSlot
	aboutIntent
)

// A userKindInfo has what is true of one kind of hypothesis.
type userKindInfo struct {
	name  string
	about subject

	// summary tells the rule how to treat the kind. Only a kind that the rule
	// can apply with no look at the conversation has anything but contextSummary.
	summary summary

	status    Status // This is the status that it informs or denies, if any.
	isCertain bool   // Its maker takes no confidence.
	corrects  bool   // It turns a no from a refusal of everything into a correction.

	talk talkSet // Talk about the conversation has its bit here.
}

var userKinds = [userKindCount]userKindInfo{
	UserInform:   {name: "inform", about: aboutSlot, summary: informSummary, status: Set, corrects: true},
	UserDeny:     {name: "deny", about: aboutSlot, summary: denySummary, status: Set, corrects: true},
	UserDontCare: {name: "dontcare", about: aboutSlot, summary: informSummary, status: DontCare, corrects: true},
	UserUnknown:  {name: "unknown", about: aboutSlot, summary: informSummary, status: Unknown, corrects: true},
	UserRequest:  {name: "request", about: aboutSlot, summary: requestSummary, isCertain: true},
	UserSameAs:   {name: "refer", about: aboutSlot, summary: contextSummary, corrects: true},
	UserUnclear:  {name: "unclear", about: aboutSlot, summary: contextSummary, isCertain: true, corrects: true},
	UserYes:      {name: "affirm", summary: contextSummary},
	UserNo:       {name: "negate", summary: contextSummary},
	UserSelect:   {name: "select", summary: contextSummary},
	UserStart:    {name: "intent", about: aboutIntent, summary: contextSummary},
	UserCancel:   {name: "cancel", about: aboutIntent, summary: contextSummary},
	UserRemove:   {name: "remove", about: aboutSlot, summary: contextSummary, corrects: true},
	UserAdd:      {name: "add", about: aboutSlot, summary: contextSummary, corrects: true},
	UserAdjust:   {name: "adjust", about: aboutSlot, summary: contextSummary, corrects: true},
	UserRepeat:   {name: "repeat", summary: contextSummary, talk: wantsRepeat},
	UserHelp:     {name: "help", summary: contextSummary, talk: wantsHelp},
	UserSkip:     {name: "skip", summary: contextSummary, talk: wantsSkip},
	UserRestart:  {name: "restart", summary: contextSummary, talk: wantsRestart},
	UserBack:     {name: "back", summary: contextSummary, talk: wantsBack},
	UserHandover: {name: "handover", summary: contextSummary, talk: wantsHandover},
	UserCourtesy: {name: "courtesy", summary: contextSummary},
}

// informKinds has the kind of hypothesis that gives a slot each status.
var informKinds = [...]UserKind{Set: UserInform, DontCare: UserDontCare, Unknown: UserUnknown}

var userKindNames = enum.NamesOf[UserKind](userKinds[:], func(info userKindInfo) string { return info.name })

func (k UserKind) info() *userKindInfo { return &userKinds[k] }

// String returns the kind's name in dst track.
func (k UserKind) String() string { return userKindNames.String(k) }

// MarshalText implements [encoding.TextMarshaler].
func (k UserKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *UserKind) UnmarshalText(text []byte) error {
	return userKindNames.Unmarshal(k, "user act", text)
}
