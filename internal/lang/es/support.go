package es

import "github.com/dstgen/dstgen/internal/lang"

var supportWords = lang.SupportWords{
	DontCare: list{
		"igual", "cualquier", "cualquiera", "importa", "indiferente", "indistinto", "sea", "quieras", "quiera", "preferencia",
		"flexible", "mismo",
	},
	DontKnow: list{
		"sé", "sabemos", "sabría", "idea", "seguro", "segura", "recuerdo", "acuerdo", "olvidé", "olvidado", "desconozco",
	},
	Reference: list{
		"mismo", "misma", "allí", "allá", "ahí", "entonces", "ese", "esa", "eso", "esos", "también", "igual", "vuelta",
		"regreso", "revés", "inverso",
	},
	Removal: list{
		"quita", "quite", "quitar", "quítale", "quítala", "quítalo", "quítame", "quítele", "elimina", "elimine", "eliminar",
		"borra", "borre", "borrar", "cancela", "cancele", "cancelar", "anula", "anule", "anular", "saca", "saque", "sacar",
		"sácale", "olvida", "olvide", "olvídate", "fuera", "no", "ni", "nada", "ningún", "ninguno", "ninguna", "nunca", "sin",
		"menos", "excepto", "salvo", "alérgico", "alérgica", "alergia", "odio", "cambia", "cambie", "cambiar", "cámbiala",
		"cámbialo", "sustituye", "reemplaza", "hazla", "hazlo", "mejor",
	},
	Replacement: list{"solo", "solamente", "únicamente", "lugar", "vez"},
	Addition: list{
		"otro", "otra", "otros", "otras", "más", "añade", "añada", "añadir", "agrega", "agregue", "agregar", "también",
		"además", "extra", "adicional", "mismo", "misma", "igual", "doble",
	},
	Another: list{"otro", "otra", "otros", "otras", "más", "adicional"},
	Undo:    list{"atrás", "deshacer", "deshaz", "anterior", "reiniciar", "reinicia", "cero", "principio"},
	Move: list{
		"cambi", "mueve", "mueva", "mover", "muévelo", "muévela", "pasa", "pase", "pásalo", "pásala", "retras", "adelant",
		"aplaz", "sube", "subir", "baja", "bajar", "aument", "reduc",
	},
	Places: [][]string{
		{"primero", "primera", "primer"},
		{"segundo", "segunda"},
		{"tercero", "tercera", "tercer"},
		{"cuarto", "cuarta"},
		{"quinto", "quinta"},
		{"sexto", "sexta"},
		{"séptimo", "séptima"},
		{"octavo", "octava"},
		{"noveno", "novena"},
		{"décimo", "décima"},
	},
	LastPlace: list{"último", "última", "esa", "ese", "eso", "quítala", "quítalo"},
	AllPlaces: list{"todo", "toda", "todos", "todas", "ambos", "ambas", "esos", "esas"},
	LowerEnd: list{
		"desde", "después", "partir", "inicio", "comienzo", "primer", "mín", "mínimo", "mínima", "salida", "salir", "entrada",
		"ida",
	},
	UpperEnd: list{
		"hasta", "antes", "fin", "final", "último", "última", "máx", "máximo", "máxima", "llegada", "llegar", "vuelta",
		"regreso", "devolución", "plazo", "presupuesto", "límite", "tope",
	},
	AroundTimes: list{"a", "al", "el", "la", "las", "para", "en"},
}
