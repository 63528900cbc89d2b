package es

import "github.com/dstgen/dstgen/internal/lang"

var repairWords = lang.RepairWords{
	Rules: []lang.Rule{
		// "No" and "si" are asides only before a comma, since they may refuse what follows, or make it a condition.
		{Name: "aside", Patterns: list{
			"oh|ah|ay|eh|em|mm|mmm|hmm|bueno|pues|vale|ok|dale|venga|a ver|en realidad|la verdad|<please>|perdón|perdona|perdone|disculpa",
			"disculpe|lo siento|oye|oiga|hola|mira|mire|ahora|entonces|sí $end|claro|no $end|[no] mejor|espera|espere|uy",
			"creo que|quizá|quizás|tal vez|y|pero|genial|perfecto",
		}},
		{Name: "wish", Patterns: list{
			"[me|nos] [lo|la] (puedes|puede|podés|podrías|podría)|[lo|la] (puedo|podemos|podríamos)|se puede|es posible|vamos a",
			"[yo] (quiero|queremos|quisiera|quería|necesito|prefiero|preferimos|preferiría|deseo|exijo)|(me|nos) gustaría",
		}},
		{Name: "please", Patterns: list{"por (favor|fa)|porfa"}},
		{Name: "thanks", Patterns: list{"[muchas|muchísimas|mil] gracias"}},
		{Name: "polite", Patterns: list{"<please>|<thanks>|entonces|pues|mejor|si (es posible|se puede|puede ser|puedes|puede)"}},
		{Name: "again", Patterns: list{"otra vez|de nuevo|una vez más|nuevamente"}},
		{Name: "that", Patterns: list{
			"eso|esto|lo último|(la|esa|esta|tu|su|mi) [última] (pregunta|respuesta|parte)|(el|ese|este) [último] (paso|mensaje|cambio)",
		}},
		// A bare "una persona" may say how many are coming.
		{Name: "human", Patterns: list{
			"[un|una|el|la|algún] (agente|operador|operadora|asesor|asesora|representante|ejecutivo|[ser] humano) [humano|<real>]",
			"[una] persona (humana|<real>)|alguien <real>|[el] (servicio [de atención]|atención) al cliente",
		}},
		{Name: "real", Patterns: list{"real|de verdad|de carne y hueso"}},
		{Name: "staff", Patterns: list{
			"<human>|[una|alguna|otra] persona|alguien [más|del (equipo|personal)]|soporte|recepción",
			"[un|una|el|la|tu|su] (encargado|encargada|gerente|supervisor|responsable|empleado|empleada|jefe)",
		}},
		{Name: "top", Patterns: list{"(desde el|por el|del) (principio|inicio|comienzo)|(de|desde) cero"}},
		{Name: "begin", Patterns: list{
			"empezar|empieza|empiece|empezá|empecemos|empezamos|comenzar|comienza|comience|comencemos|comenzamos|iniciar|arrancar",
		}},
		{Name: "return", Patterns: list{"volver|vuelve|vuelva|volvé|volvamos|volvemos|regresar|regresa|regrese|regresemos"}},
		{Name: "weekday", Patterns: list{"lunes|martes|miércoles|jueves|viernes|sábado|domingo"}},
		{Name: "the one", Patterns: list{"(el|la) [<noun>]"}},
		{Name: "noun", Patterns: list{"opción|alternativa|propuesta|oferta|horario|turno"}},
		// These fold to the "o" of "la 1 o la 2", so nothing may follow them.
		{Name: "raised", Patterns: list{"(º|ª) $end"}},
		{Name: "of them", Patterns: list{"de (esos|esas|estos|estas|ellos|ellas|(los|las) (dos|tres|anteriores)|(las|esas) opciones)"}},
		{Name: "courtesy", Patterns: list{
			"hola|buenas [tardes|noches]|buenos días|buen día|qué tal|cómo (estás|está|andás)|saludos|<thanks>|muy amable",
			"adiós|chao|hasta (luego|pronto|la próxima)|nos vemos|que (tengas|tenga) [un] buen día",
		}},
		{Name: "object", Patterns: list{"eso|todo|(el|la|los|las|mi|nuestra|nuestro) $thing [(de|del) [la] $thing]"}},
		{Name: "by", Patterns: list{"[<object>] [en|por|unos|unas]"}},
		{Name: "units", Patterns: list{"[$unit]"}},
		{Name: "one", Patterns: list{"un|una|uno"}},
		{Name: "delay", Patterns: list{repairOrders("retrasar", "atrasar", "aplazar", "posponer")}},
		{Name: "advance", Patterns: list{repairOrders("adelantar")}},
		{Name: "move", Patterns: list{repairOrders("mover", "cambiar", "correr")}},
		{Name: "add", Patterns: list{repairOrders("añadir", "agregar", "sumar") + "|añádele|agrégale|súmale"}},
		{Name: "subtract", Patterns: list{repairOrders("quitar", "restar") + "|quítale|réstale"}},
		{Name: "raise", Patterns: list{repairOrders("subir", "aumentar") + "|súbele"}},
		{Name: "lower", Patterns: list{repairOrders("bajar") + "|bájale|reduce|reduzca|reducir"}},
		{Name: "lengthen", Patterns: list{repairOrders("alargar", "ampliar", "prolongar")}},
		{Name: "shorten", Patterns: list{repairOrders("acortar")}},
	},
	Spellings: [][]string{
		{"porfa", "porfavor", "porfi", "porfis", "xfa", "xfavor", "pls", "plis"}, {"por", "x"}, {"favor", "fabor"}, {"que", "q", "ke"},
		{"gracias", "grax", "thx"}, {"ok", "okay", "okey"}, {"ayuda", "alluda", "aiuda", "ayda", "help"}, {"hablar", "ablar"},
		{"empezar", "empesar"}, {"atrás", "atraz"}, {"chao", "chau"}, {"quiero", "kiero", "qiero"}, {"vez", "ves"},
	},
	Forgiven: list{"repetir", "operador", "representante", "pregunta", "entiendo", "anterior", "principio", "reiniciar", "opciones"},
	Talk:     repairTalk,
	Choice:   repairChoice,
	Change:   repairChange,
}

var repairTalk = lang.TalkWords{
	Lead: "{<aside>|<wish>|<thanks>}",
	Tail: "{<polite>|ahora [mismo]|ya|perdón|vale|ok}",
	Repeat: lang.TalkPhrases{
		Clause: list{
			"(repetir|repetirme|repite|repita|repetí|repíteme|repítame|[me] [lo] (repites|repetís)|me [lo] repite) " +
				"[<that>|las opciones|lo que (dijiste|dijo|has dicho|ha dicho)] [<again>]",
			"(repítelo|repítalo|repetilo|repetirlo|repítemelo|repítamelo|repetímelo|repetírmelo) [<again>]",
			"(dilo|dígalo|decilo|dímelo|dígamelo|decirlo|decir) <again>|<return> a (decirlo|repetirlo)",
			"no [te|le|lo|la] (oí|escuché|oigo|escucho|he (oído|escuchado)) [bien]|no (te|le) (entendí|he entendido) [bien]",
			"(qué|cómo) (dijiste|dijo|has dicho|ha dicho|dices|dice|decís)|cuál era la pregunta",
		},
		Alone: list{"cómo|qué|eh|mande|perdón|perdona|perdone|disculpa|disculpe|<again>"},
	},
	Help: lang.TalkPhrases{
		Clause: list{
			"qué (puedo|debo|tengo que) (decir|escribir|responder|contestar|hacer|poner) [aquí|ahora]|qué (digo|hago|pongo) [aquí|ahora]",
			"qué (puedes|puede|podés|sabes|sabe) hacer|(en|con) qué (me (puedes|puede|podés) ayudar|(puedes|puede|podés) ayudarme)",
			"qué opciones (tengo|hay)|cuáles son (las|mis) opciones|qué (quieres|quiere|querés) decir [con] [eso]|qué significa [eso|esto]",
			"a qué (te refieres|se refiere|te referís)|cómo funciona [esto]|no sé qué (decir|responder|contestar|poner)",
			"no [lo|te|le] (entiendo|comprendo) [bien|nada|<that>]|no [lo] (entendí|he entendido) [bien|nada|<that>]",
		},
		Alone: list{
			"[un poco de] ayuda {ayuda}|ayúdame|ayúdeme|ayudarme|ayudar|me (ayudas|ayuda)|opciones|explícame|explíqueme|explícamelo",
			"estoy [un poco|muy] (perdido|perdida|confundido|confundida)",
		},
	},
	Skip: lang.TalkPhrases{
		Clause: list{
			"(saltar|salta|salte|sáltate|sáltese|saltarme|saltemos|saltear|omitir|omite|omita) (<that>|esa|esta)",
			"[(pasa|pase|pasar|pasemos) a] [la] siguiente pregunta|(déjalo|déjelo|dejalo|dejarlo|dejar) (en blanco|vacío)",
			"(prefiero no|preferiría no|no quiero) (decirlo|decir|decírtelo|decírselo|responder|contestar|darlo) [[a] <that>]",
		},
		Alone: list{"saltar|salta|sáltalo|sáltala|sáltatelo|saltarlo|saltear|omitir|omite|omítelo|paso|sin comentarios"},
	},
	Restart: lang.TalkPhrases{
		Clause: list{
			"<begin> [todo] (<again> [<top>]|<top> [<again>])|<return> a (empezar|comenzar) [<top>]|<return> al (principio|inicio)",
			"(reiniciar|reinicia|reinicie) (todo|la conversación|el chat)",
		},
		Alone: list{"reiniciar|reinicia|reinicie|reinicio|reset|resetear|[todo] [<again>] <top>|todo <again>"},
	},
	Back: lang.TalkPhrases{
		Clause: list{
			"(<return>|ir|ve|vaya|vamos) [un paso] [hacia|para] atrás|un paso [hacia|para] atrás",
			"[<return> a] [la] pregunta anterior|[<return> al|el] paso anterior|(deshacer|deshaz|deshaga) <that>",
		},
		Alone: list{"[hacia|para] atrás|volver|vuelve|regresar|regresa|retroceder|retrocede|retroceda|deshacer|deshazlo|deshaz"},
	},
	Handover: lang.TalkPhrases{
		Clause: list{
			"(hablar|chatear|comunicarme|contactar) con <staff>|que me atienda <staff>|(quiero|necesito|dame|deme) [a] <human>",
			"(pásame|páseme|pasarme|ponme|póngame|comunícame|comuníqueme|conéctame|transfiéreme|transferirme) (con|a) <staff>",
			"(me (pasas|pasa|pones|pone|comunicas|comunica)|pasar|poner|comunicar) con <staff>|hay <human> [ahí|disponible]",
			"hay (alguien|una persona) con quien [pueda] hablar",
		},
		Alone: list{"[con] <human> {<human>}|transfiéreme|transfiérame"},
	},
	Condition: "si no",
	Resume:    "<return> (a|al|con)|(seguir|sigue|siga|sigamos|seguimos|continuar|continúa|continuemos) con|retomar|retoma|retomemos",
	Courtesy:  "{ah|oh|bueno|pues} <courtesy> {[y] <courtesy>|a todos|de nuevo|amigo|bot|por (todo|(la|tu|su) ayuda)}",
}
