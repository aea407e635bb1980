# Times the R peers, and prints the median seconds.
#   peers.R memory TEXTS.csv DICTIONARY.dic THREADS    quanteda's fastest route, on texts in memory
#   peers.R process TEXTS.csv DICTIONARY.dic OUT.csv   the same from CSV to CSV, once, for the caller to time
#   peers.R read DICTIONARY                            quanteda's reader, once
#   peers.R icc RATINGS.csv                            irr::icc for each variable
args <- commandArgs(trailingOnly = TRUE)
suppressPackageStartupMessages(library(data.table))

median_seconds <- function(run) {
  median(replicate(3, system.time(run())[["elapsed"]]))
}

# Punctuation becomes spaces, so that the fastest tokenizer will do. dfm_lookup finds no phrases.
count_words <- function(texts) {
  spaced <- stringi::stri_replace_all_charclass(texts, "[[\\p{P}\\p{S}]-['\\-]]", " ")
  dfm(tokens(spaced, what = "fastestword", xptr = TRUE))
}

# The columns that lexitally score writes, each by the quickest means.
score_columns <- function(texts, entries) {
  counts <- count_words(texts)
  words <- ntoken(counts)
  marks <- sapply(c(Period = ".", Comma = ",", QMark = "?", Exclam = "!", Apostro = "'"), function(mark) {
    stringi::stri_count_fixed(texts, mark)
  }, simplify = FALSE)
  all_marks <- stringi::stri_count_charclass(texts, "\\p{P}")
  data.table(
    WC = words,
    WPS = words / pmax(1, marks$Period + marks$QMark + marks$Exclam),
    100 / words * cbind(
      BigWords = ntoken(dfm_select(counts, min_nchar = 7)),
      Dic = ntoken(dfm_select(counts, unique(unlist(entries)))),
      as.matrix(dfm_lookup(counts, entries)),
      AllPunc = all_marks,
      do.call(cbind, marks),
      OtherP = all_marks - Reduce(`+`, marks),
      Emoji = stringi::stri_count_charclass(texts, "\\p{Extended_Pictographic}")
    )
  )
}

if (args[1] == "read") {
  suppressPackageStartupMessages(library(quanteda))
  cat(system.time(dictionary(file = args[2]))[["elapsed"]], "\n")
} else if (args[1] == "icc") {
  long <- fread(args[2])
  wide <- lapply(names(long)[-(1:2)], function(variable) {
    as.matrix(dcast(long, target ~ rater, value.var = variable)[, -1])
  })
  cat(median_seconds(function() lapply(wide, irr::icc, model = "twoway", type = "consistency")), "\n")
} else {
  suppressPackageStartupMessages(library(quanteda))
  entries <- dictionary(file = args[3], format = "LIWC")
  input <- fread(args[2], encoding = "UTF-8")
  if (args[1] == "memory") {
    quanteda_options(threads = as.integer(args[4]))
    cat(median_seconds(function() dfm_lookup(count_words(input$text), entries)), "\n")
  } else {
    setDTthreads(0)
    fwrite(cbind(input, score_columns(input$text, entries)), args[4])
  }
}
