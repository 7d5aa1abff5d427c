# Model-written. No lawyer has reviewed it.
format: 1
id: hipaa-baa
version: "1"
title: HIPAA business associate agreement
edition: 45 CFR 164.504(e), 164.314(a) and 164.410, as amended in 2013
description: >-
  What a business associate agreement has to say. It also serves for an agreement with a subcontractor, who then stands
  as the business associate. A clause on the right topic is "violated" if it refuses the duty or leaves it to the
  business associate's choice, and "partial" if it is cut down. Limits marked as our reading come from the time that the
  covered entity itself has. Not checked: arrangements between government bodies, data use agreements, 42 CFR Part 2 and
  state law. The wording and the examples are model-written.
document_type:
  name: business associate agreement
  terms: [business associate, covered entity, protected health information, PHI, ePHI, HIPAA, HITECH, BAA]
parties:
  business_associate: [Business Associate, Provider, Service Provider, Vendor, Supplier, Contractor, Associate]
  covered_entity: [Covered Entity, Customer, Client, Practice, Hospital, Plan]

requirements:
  - id: permitted-uses
    title: The permitted uses and disclosures
    category: Use and disclosure
    citation: 45 CFR 164.504(e)(2)(i)
    severity: high
    text: >-
      The agreement states the purposes for which the business associate may use and disclose protected health
      information.
    question: What may the business associate do with the information?
    satisfied_when: The permitted uses and disclosures are set out, if only as performing the services of a named agreement.
    violated_when: They are left blank, or the business associate may use the information for any purpose that it chooses.
    fix: Business Associate may use and disclose PHI only to perform the Services for Covered Entity.

  - id: use-limit
    title: No other use or disclosure
    category: Use and disclosure
    citation: 45 CFR 164.504(e)(2)(ii)(A)
    severity: high
    subject: business_associate
    text: >-
      The business associate must use or disclose protected health information only as the agreement permits or the law
      requires.
    question: Is every other use and disclosure ruled out?
    satisfied_when: >-
      Uses and disclosures are confined to those that the agreement permits or requires, or that the law requires.
    violated_when: The business associate may go beyond the agreement, or need only try to keep within it.
    fix: >-
      Business Associate shall make no use or disclosure of PHI that this Agreement does not allow, unless it is
      Required by Law.
    references: [permitted-uses]

  - id: no-unlawful-use
    title: Nothing that the covered entity could not do
    category: Use and disclosure
    citation: 45 CFR 164.504(e)(2)(i)
    kind: prohibition
    severity: high
    on_silence: fine
    text: >-
      The business associate must not use or disclose protected health information in a way that would violate the
      Privacy Rule if the covered entity did so.
    question: Does the agreement allow something that the Privacy Rule forbids the covered entity?
    satisfied_when: >-
      Such uses are ruled out. The business associate's own management and administration, and data aggregation for the
      covered entity, are allowed, as is de-identification under § 164.514.
    violated_when: >-
      The clause lets the business associate sell the information, or use it for its own marketing, products or other
      ends that the Privacy Rule forbids without authorization. Aggregating it for its own ends, and not for the covered
      entity's operations, is such a use.
    fix: >-
      Business Associate shall do nothing with PHI that Subpart E of 45 CFR Part 164 would forbid Covered Entity to do,
      apart from the management, administration and data aggregation that this Agreement allows.

  - id: management-disclosures
    title: Disclosures for its own management
    category: Use and disclosure
    citation: 45 CFR 164.504(e)(4)(ii)
    severity: medium
    on_silence: ask
    applies_if: [disclose PHI for the proper management, disclose PHI for its proper management,
                 disclose PHI for its own management, disclose PHI for its management,
                 disclose protected health information for the proper management,
                 disclose protected health information for its own management]
    text: >-
      The business associate may disclose protected health information for its own management and administration only if
      the law requires it or the recipient gives assurances of confidentiality.
    question: >-
      May the business associate disclose the information for its own management or legal responsibilities, and on what
      conditions?
    satisfied_when: >-
      Such a disclosure must be required by law, or the recipient must give reasonable assurances that it will keep the
      information confidential and report any breach. An agreement that allows no such disclosure needs no conditions.
    violated_when: Such disclosures are allowed with no conditions.
    elements:
      - name: the recipient's assurance of confidentiality
        applies_if: [disclose, disclosure]
        unless: [only if required by law, only where required by law]
        terms: [assurance, confidential, confidence, 164.504(e)(4)]
      - name: the recipient's duty to report a breach of confidentiality
        applies_if: [assurance]
        terms: [notify, notifies, notice, report, inform, tell, advise, alert, 164.504(e)(4)]
    fix: >-
      Business Associate may disclose PHI for its own management, administration or legal responsibilities only if that
      is Required by Law, or if the recipient gives reasonable assurances that it will keep the PHI confidential, use it
      only for that purpose or as Required by Law, and report any breach of confidentiality to Business Associate.
    references: [permitted-uses]

  - id: safeguards
    title: Safeguards
    category: Security
    citation: 45 CFR 164.504(e)(2)(ii)(B)
    severity: high
    subject: business_associate
    text: >-
      The business associate must use appropriate safeguards to prevent unauthorized use or disclosure of protected
      health information.
    question: Must the business associate safeguard the information, in any form?
    satisfied_when: It must use appropriate, or reasonable and appropriate, safeguards.
    violated_when: Safeguards are disclaimed, optional or left to the covered entity.
    fix: >-
      Business Associate shall keep appropriate safeguards in place so that PHI is used and disclosed only as this
      Agreement allows.

  - id: security-rule
    title: The Security Rule
    category: Security
    citation: 45 CFR 164.314(a)(2)(i)(A), 164.504(e)(2)(ii)(B)
    severity: high
    subject: business_associate
    text: The business associate must comply with the HIPAA Security Rule for electronic protected health information.
    question: Is the business associate bound to Subpart C of 45 CFR Part 164?
    satisfied_when: >-
      It must comply with the Security Rule, named as such, as Subpart C, by its sections or as part of HIPAA as a
      whole.
    violated_when: Compliance is disclaimed, optional or only an aim.
    elements:
      - name: the Security Rule (Subpart C) itself
        terms: [Security Rule, Security Standards, Security Regulations, Subpart C, Subparts A and C, "164.302",
                "164.306", "164.308", "164.310", "164.312", "164.314", "164.316", HIPAA]
    fix: For electronic PHI, Business Associate shall comply with Subpart C of 45 CFR Part 164.
    references: [safeguards]

  - id: report-misuse
    title: Reports of other uses and disclosures
    category: Reporting
    citation: 45 CFR 164.504(e)(2)(ii)(C)
    severity: high
    subject: business_associate
    text: >-
      The business associate must report to the covered entity any use or disclosure of protected health information
      that the agreement does not permit.
    question: Must every use or disclosure outside the agreement be reported?
    satisfied_when: Any such use or disclosure of which it becomes aware must be reported.
    violated_when: Reporting is refused or optional, or covers only what the business associate thinks serious.
    fix: >-
      Business Associate shall report to Covered Entity, within [5] business days of learning of it, any use or
      disclosure of PHI that this Agreement does not allow.

  - id: report-incidents
    title: Reports of security incidents
    category: Reporting
    citation: 45 CFR 164.314(a)(2)(i)(C)
    severity: high
    subject: business_associate
    text: The business associate must report security incidents to the covered entity.
    question: Must security incidents be reported?
    satisfied_when: >-
      Security incidents of which it becomes aware must be reported. A standing notice of unsuccessful attempts, such as
      pings and port scans, is customary and does no harm.
    violated_when: Reporting is refused or optional, or leaves out incidents that succeed.
    elements:
      - name: security incidents
        terms: [incident]
    fix: >-
      Business Associate shall report to Covered Entity, within [5] business days of learning of it, any Security
      Incident that affects electronic PHI.

  - id: breach-notice
    title: Notice of a breach
    category: Reporting
    citation: 45 CFR 164.410(a) and (b), 164.504(e)(2)(ii)(C)
    severity: high
    subject: business_associate
    text: >-
      The business associate must notify the covered entity of a breach of unsecured protected health information
      without unreasonable delay.
    question: How soon after discovery must a breach be reported?
    satisfied_when: >-
      Notice is due without unreasonable delay and within 60 calendar days of discovery, or as § 164.410 requires.
    violated_when: >-
      Notice is refused or optional, may take more than 60 days, or runs from the end of an investigation and not from
      discovery.
    elements:
      - name: breaches of unsecured information
        terms: [breach, "164.410"]
      - name: that notice comes without unreasonable delay
        applies_if: ["60", sixty]
        terms: [delay, promptly, immediately, at once, as soon as, as quickly as, expedient, expeditiously, timely,
                "164.410"]
    limits:
      - {max: 60 days, required: false}
    fix: >-
      Business Associate shall notify Covered Entity of a Breach of Unsecured PHI without unreasonable delay, and at the
      latest 60 calendar days after discovering it.

  - id: breach-details
    title: What a breach notice says
    category: Reporting
    citation: 45 CFR 164.410(c)
    severity: medium
    on_silence: ask
    subject: business_associate
    text: >-
      The business associate must identify the individuals affected by a breach and give the covered entity the
      information that it needs to notify them.
    question: >-
      Does the agreement say what a breach notice contains? Section 164.410(c) binds the business associate even if it
      does not.
    satisfied_when: >-
      The notice must identify those affected, as far as possible, and give the other details that the covered entity
      needs, or must meet § 164.410.
    violated_when: Those details are refused, or are left to the choice of the business associate.
    fix: >-
      The notice shall identify each Individual affected, as far as possible, and Business Associate shall supply the
      other information that 45 CFR 164.404(c) calls for as it becomes available.
    references: [breach-notice]

  - id: subcontractors
    title: The same terms pass to subcontractors
    category: Subcontractors
    citation: 45 CFR 164.504(e)(2)(ii)(D), 164.314(a)(2)(i)(B)
    severity: high
    subject: business_associate
    text: >-
      The business associate must ensure that its subcontractors agree to the same restrictions and conditions on
      protected health information.
    question: Do the restrictions and the Security Rule flow down to subcontractors?
    satisfied_when: >-
      Each subcontractor that handles the information must agree to the same terms, or to terms that are no less strict.
    violated_when: >-
      Subcontractors need not be bound, some are exempt, weaker terms will do, or the business associate need only try.
    elements:
      - name: the same restrictions and conditions
        terms: [same, identical, equivalent, equal, similar, comparable, consistent with, at least as, no less,
                not less, as protective, as restrictive, as stringent, as strict, mirror, flow down, pass down,
                restrictions and conditions, that apply to, that bind, applicable to, imposed on, imposed upon,
                this agreement, this addendum, these terms, business associate agreement, business associate contract,
                BAA, HIPAA, Privacy Rule, Security Rule, Subpart C, "164.308", "164.314", "164.502", "164.504"]
    fix: >-
      Before a Subcontractor handles PHI, Business Associate shall bind it in writing to the restrictions and conditions
      that bind Business Associate, including Subpart C of 45 CFR Part 164.

  - id: access
    title: Access for individuals
    category: Individuals' rights
    citation: 45 CFR 164.504(e)(2)(ii)(E), 164.524
    severity: high
    subject: business_associate
    text: The business associate must make protected health information available so that individuals can access it.
    question: Can the covered entity get what it needs to answer a request for access?
    satisfied_when: >-
      Information in a designated record set must be made available to the covered entity or the individual, by hand or
      through the service. A general promise to help with individuals' requests is only partly enough.
    violated_when: Access is refused or optional, or comes too late for the 30 days that the covered entity has.
    elements:
      - name: that the information is made available for access
        terms: [make PHI|make such|make the|make all|make any|make protected|designated record ... available,
                make available ... PHI|protected health|designated record, PHI|protected health ... made available,
                available|provide|give|furnish|deliver|permit|allow|enable|let|grant|afford|assist|comply with
                  ... access|copy|inspect|164.524|designated record|retrieve|export,
                access|copy|inspect|see ... provide|give|furnish|deliver|send, satisfy|meet ... 164.524]
    limits:
      - {max: 30 days, required: false, house: true}
    fix: >-
      Promptly on request, Business Associate shall make PHI in a Designated Record Set available so that
      Covered Entity can meet 45 CFR 164.524.

  - id: amendment
    title: Amendment
    category: Individuals' rights
    citation: 45 CFR 164.504(e)(2)(ii)(F), 164.526
    severity: medium
    subject: business_associate
    text: The business associate must make protected health information available for amendment and incorporate amendments.
    question: Must the business associate let the information be amended?
    satisfied_when: >-
      It must make the amendments that the covered entity directs, or enable the covered entity to make them. A general
      promise to help with individuals' requests is only partly enough.
    violated_when: Amendment is refused or optional, or comes too late for the 60 days that the covered entity has.
    elements:
      - name: that amendments are made, or the information is made available for them
        terms: [available|incorporate|make|enable|allow|permit|let|provide|furnish|give|functionality|tools
                  ... amend|correct|correction|164.526,
                shall amend|will amend|must amend|agrees to amend|ll amend|shall correct|will correct|ll correct,
                amend|correct|correction ... direct|instruct|incorporate|be made, comply with ... 164.526,
                satisfy|meet ... 164.526|amendment]
    limits:
      - {max: 60 days, required: false, house: true}
    fix: >-
      Promptly on request, Business Associate shall make PHI in a Designated Record Set available for
      amendment, and shall make the amendments that Covered Entity directs under 45 CFR 164.526.

  - id: accounting
    title: Accounting of disclosures
    category: Individuals' rights
    citation: 45 CFR 164.504(e)(2)(ii)(G), 164.528
    severity: medium
    subject: business_associate
    text: The business associate must provide the information needed for an accounting of disclosures.
    question: Can the covered entity get what it needs to account for disclosures?
    satisfied_when: It must supply the record of its disclosures that § 164.528 calls for.
    violated_when: That record is refused or optional, or comes too late for the 60 days that the covered entity has.
    elements:
      - name: an accounting of disclosures
        terms: [accounting, account for, "164.528", log of, record of, list of]
    limits:
      - {max: 60 days, required: false, house: true}
    fix: >-
      Business Associate shall record its disclosures of PHI and, promptly on request, give Covered Entity
      what it needs for an accounting under 45 CFR 164.528.

  - id: delegated-duties
    title: Duties carried out for the covered entity
    category: Individuals' rights
    citation: 45 CFR 164.504(e)(2)(ii)(H)
    severity: medium
    subject: business_associate
    text: >-
      When it carries out an obligation of the covered entity under the Privacy Rule, the business associate must comply
      with the requirements that apply to the covered entity.
    question: Is the business associate held to the Privacy Rule when it performs the covered entity's duties?
    satisfied_when: >-
      It must meet the requirements of Subpart E that govern any such duty, or the agreement says that none is
      delegated.
    violated_when: It performs such duties and is freed from those requirements.
    fix: >-
      Where Business Associate performs a duty of Covered Entity under Subpart E of 45 CFR Part 164, it shall meet the
      requirements that would bind Covered Entity in performing it.

  - id: books-and-records
    title: Books and records for the Secretary
    category: Oversight
    citation: 45 CFR 164.504(e)(2)(ii)(I)
    severity: medium
    subject: business_associate
    text: >-
      The business associate must make its internal practices, books and records available to the Secretary of Health
      and Human Services.
    question: Can the Secretary inspect the practices, books and records?
    satisfied_when: They must be made available to the Secretary for determining compliance.
    violated_when: Access is refused, needs the business associate's consent, or is given only to the covered entity.
    elements:
      - name: access for the Secretary
        terms: [Secretary, HHS, DHHS, Health and Human Services, Health & Human Services, Office for Civil Rights, OCR]
    fix: >-
      Business Associate shall open its internal practices, books and records on the use and disclosure of PHI to the
      Secretary, so that compliance with HIPAA can be determined.

  - id: return-or-destroy
    title: Return or destruction at the end
    category: Termination
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    severity: high
    subject: business_associate
    text: When the agreement ends, the business associate must return or destroy all protected health information.
    question: What happens to the information when the agreement ends?
    satisfied_when: All of it must be returned or destroyed, where that is feasible, with no copy kept.
    violated_when: The business associate may keep the information or copies although return or destruction is feasible.
    fix: >-
      When this Agreement ends, Business Associate shall return or destroy all PHI that it or its Subcontractors hold,
      and shall keep no copy.

  - id: retained-information
    title: Protection for what cannot be returned
    category: Termination
    citation: 45 CFR 164.504(e)(2)(ii)(J)
    severity: medium
    on_silence: ask
    applies_if: [if feasible, where feasible, extent feasible, infeasible, not feasible, unfeasible]
    applies_in: [return-or-destroy]
    subject: business_associate
    text: >-
      If return or destruction is not feasible, the business associate must continue to protect the protected health
      information that it keeps.
    question: May the business associate keep information that it cannot return or destroy, and does that stay protected?
    satisfied_when: >-
      The agreement's protections continue, and further use is limited to the purposes that prevent return or
      destruction. An agreement that lets nothing be kept needs no such clause.
    violated_when: What is kept loses its protection, or may be used for other purposes.
    elements:
      - name: a limit on further use and disclosure
        terms: [limit, limited, only, solely, restrict, confine, no further, not use, no other, cease]
    fix: >-
      If return or destruction is not feasible, this Agreement continues to protect the PHI, and Business Associate
      shall use and disclose it only for the purposes that make return or destruction infeasible.
    references: [return-or-destroy]

  - id: termination
    title: Termination for a violation
    category: Termination
    citation: 45 CFR 164.504(e)(2)(iii)
    severity: high
    text: The covered entity may terminate the agreement if the business associate violates a material term.
    question: Can the covered entity end the agreement for a material violation?
    satisfied_when: >-
      The covered entity, or either party, may terminate for a material breach. A period in which to cure it is
      customary.
    violated_when: >-
      The covered entity cannot terminate for a violation, or needs the business associate's consent or a court's
      ruling.
    fix: >-
      Covered Entity may terminate this Agreement and the services if it determines that Business Associate has violated
      a material term.
