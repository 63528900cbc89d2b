recipe: default.v1
assistant_id: dstgen
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 2
    max_ngram: 4
  - name: DIETClassifier
    epochs: 60
    batch_size: 32
    learning_rate: 0.003
    number_of_transformer_layers: 1
    transformer_size: 128
    constrain_similarities: true
    ranking_length: 3
    random_seed: 1
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.6
    ambiguity_threshold: 0.1
