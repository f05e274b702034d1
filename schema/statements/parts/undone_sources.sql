(SELECT id FROM source WHERE import = :import)
