package es

import "github.com/dstgen/dstgen/internal/lang"

var answerEquivalents = []lang.Equivalent{
	{
		Names: list{"barato", "económico", "cheap"},
		Signs: list{"asequible", "baratito", "bajo coste"},
		Hints: list{"bajo"},
	},
	{
		Names: list{"moderado", "moderate"},
		Signs: list{"precio medio", "gama media", "intermedio"},
		Hints: list{"medio", "normal", "razonable"},
	},
	{
		Names: list{"caro", "expensive"},
		Signs: list{"lujoso", "de lujo", "exclusivo", "costoso", "gama alta"},
		Hints: list{"alto"},
	},
	{Names: list{"norte", "north"}},
	{Names: list{"sur", "south"}},
	{Names: list{"oeste", "west"}},
	{
		Names: list{"centro", "céntrico", "centre", "center"},
		Signs: list{"casco antiguo"},
	},
	{
		Names: list{"pequeño", "pequeña", "small"},
		Hints: list{"chico", "mini", "individual"},
	},
	{
		Names: list{"mediano", "mediana", "medium"},
		Hints: list{"normal", "medio"},
	},
	{
		Names: list{"grande", "large"},
		Hints: list{"familiar", "enorme", "gigante"},
	},
	{
		Names: list{"efectivo", "cash"},
		Signs: list{"en metálico"},
	},
	{
		Names: list{"tarjeta", "card"},
		Hints: list{"crédito", "débito"},
	},
	{
		Names: list{"a domicilio", "envío", "delivery"},
		Signs: list{"reparto"},
		Hints: list{"traer", "traigan", "enviar", "envíen", "a casa"},
	},
	{
		Names: list{"recoger", "recogida", "para llevar", "collection", "pickup"},
		Signs: list{"recojo", "recogemos", "recogeré"},
		Hints: list{"paso", "buscarla", "voy yo"},
	},
	{
		Names: list{"perro", "dog"},
		Signs: list{"perra", "perrito", "cachorro"},
	},
	{
		Names: list{"gato", "cat"},
		Signs: list{"gata", "gatito"},
	},
	{Names: list{"coche", "carro", "auto", "car"}},
	{Names: list{"bicicleta", "bici", "bike"}},
	{
		Names: list{"correo", "email"},
		Signs: list{"correo electrónico"},
		Hints: list{"mail"},
	},
	{
		Names: list{"teléfono", "phone"},
		Hints: list{"llamada", "llamar", "móvil"},
	},
	{
		Names: list{"individual", "single"},
		Hints: list{"sencilla"},
	},
	{
		Names: list{"doble", "double"},
		Hints: list{"matrimonial"},
	},
	{
		Names: list{"vegetariano", "vegetarian"},
		Signs: list{"veggie"},
	},
}
