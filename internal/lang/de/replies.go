package de

import "github.com/dstgen/dstgen/internal/lang"

var replyWords = lang.ReplyWords{}
