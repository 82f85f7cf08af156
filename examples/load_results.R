# Loads Bellwether's JSON results into data frames.
#
# bellwether analyze comments.csv --json > analysis.json
# bellwether network comments.csv --json > network.json
# Rscript load_results.R analysis.json network.json

paths <- commandArgs(trailingOnly = TRUE)
analysis <- jsonlite::fromJSON(paths[1], flatten = TRUE)
network <- jsonlite::fromJSON(paths[2])

comments <- analysis$comments
leaders <- do.call(rbind, Map(
  function(start, rows) if (length(rows) > 0) cbind(start, rows),
  analysis$periods$start, analysis$periods$leaders
))
structure <- network$periods
# `key` is unique; two authors may have the same name.
authors <- merge(analysis$users, network$users, by = c("key", "author"), all.x = TRUE)

cat("Bellwether", analysis$provenance$version, "input", analysis$provenance$sha256, "\n")
cat(nrow(comments), "comments\n")
print(leaders[leaders$rank == 1, c("start", "author", "score")], row.names = FALSE)
print(structure[c("period", "density", "reciprocity", "modularity")], row.names = FALSE)
print(head(authors[order(-authors$score), c("author", "score", "inDegree", "pageRank")], 5), row.names = FALSE)
